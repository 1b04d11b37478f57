"""Which module gets which topic."""

import threading

import pytest

from mastermind_tools.mqtt.identity import Identity
from mastermind_tools.mqtt.roster import Refused, Roster
from mastermind_tools.mqtt.wanted import Wanted

SAFE, DOOR = Identity("safe", "1"), Identity("door", "2")
PLAIN, OTHER_PLAIN = Identity(None, "3"), Identity(None, "4")


def verdicts(roster, **modules):
    for port, module in modules.items():
        roster.meet(port, module)
    found = []
    for port in filter(modules.get, modules):
        try:
            found.append(roster.admit(port))
        except Refused as reason:
            found.append(f"refused: {reason}")
    return found


def test_a_name_decides_the_topic_and_one_module_may_have_none():
    topics = verdicts(Roster(Wanted()), A=SAFE, B=PLAIN, C=DOOR)
    assert topics == ["mastermind/safe", "mastermind", "mastermind/door"]


@pytest.mark.parametrize("wanted", [Wanted(), Wanted(name="safe"), Wanted(topic="room")])
def test_two_of_one_name_are_both_refused_until_one_goes(wanted):
    roster = Roster(wanted)
    served = verdicts(roster, A=SAFE)
    for verdict in verdicts(roster, A=SAFE, B=Identity("safe", "5")):
        assert "A and B share the name safe" in verdict
    assert verdicts(roster, A=SAFE, B=None) == served


def test_a_second_module_with_no_name_does_not_displace_the_first():
    roster = Roster(Wanted())
    verdicts(roster, B=PLAIN)
    second, first = verdicts(roster, A=OTHER_PLAIN, B=PLAIN)
    assert (first, "A and B would share" in second) == ("mastermind", True)
    assert all("refused" in each for each in verdicts(Roster(Wanted()), A=PLAIN, B=OTHER_PLAIN))


def test_a_topic_is_for_one_module():
    assert verdicts(Roster(Wanted(topic="room")), A=SAFE) == ["room"]
    for verdict in verdicts(Roster(Wanted(topic="room")), A=SAFE, B=DOOR):
        assert "Choose one with --name" in verdict
    other, chosen = verdicts(Roster(Wanted(name="door", topic="room")), A=SAFE, B=DOOR)
    assert (chosen, "not door" in other) == ("room", True)


@pytest.mark.parametrize(
    ("wanted", "first", "then", "is_taken"),
    [
        (Wanted(port="A"), SAFE, DOOR, False),
        (Wanted(port="A"), SAFE, PLAIN, False),
        (Wanted(port="A"), PLAIN, SAFE, False),
        (Wanted(port="A"), PLAIN, OTHER_PLAIN, False),
        (Wanted(port="A"), SAFE, Identity("safe", "a spare"), True),
        (Wanted(topic="room"), SAFE, DOOR, False),
        (Wanted(topic="room"), PLAIN, OTHER_PLAIN, True),
    ],
)
def test_a_bridge_for_one_module_keeps_to_the_first(wanted, first, then, is_taken):
    roster = Roster(wanted)
    served = verdicts(roster, A=first)
    verdict = verdicts(roster, A=then)
    assert verdict == served if is_taken else "first met" in verdict[0]
    assert verdicts(roster, A=first) == served


def test_the_quicker_twin_is_not_served_while_the_other_is_being_asked():
    roster = Roster(Wanted())
    roster.expect(["A", "B"])
    threading.Timer(0.05, roster.meet, ["B", SAFE]).start()
    assert "share the name" in verdicts(roster, A=SAFE)[0]
