"""The limits on what waits for the module and for the broker, on a clock that the test moves."""

import json
from types import SimpleNamespace

import pytest

from mastermind_tools.console_lines import status
from mastermind_tools.mqtt.channel import Channel
from mastermind_tools.mqtt.identity import Identity
from mastermind_tools.mqtt.inbox import Inbox
from mastermind_tools.mqtt.outbox import Message, Outbox


@pytest.fixture
def rig():
    rig = SimpleNamespace(now=1000.0, told=[])
    rig.inbox = Inbox(rig.told.append, lambda: rig.now)
    rig.inbox.set_online(True)
    rig.outbox = Outbox("m", lambda: rig.now)
    return rig


def drain(outbox, events_too=True):
    return list(iter(lambda: outbox.take(events_too), None))


def test_32_commands_wait_and_no_more(rig):
    for command in [b"hint"] * 32 + [b"solve"]:
        rig.inbox.offer(command)
    assert list(iter(rig.inbox.take, None)) == [b",hint"] * 32
    assert rig.told == ["error: too many commands are waiting, so this one was dropped"]


def test_a_command_waits_less_than_30_s(rig):
    rig.inbox.offer(b"solve")
    rig.now += 0.25
    rig.inbox.offer(b"hint")
    rig.now += 29.75
    assert list(iter(rig.inbox.take, None)) == [b",hint"]
    assert rig.told == ["error: a command waited too long, and was dropped"]


def test_a_command_does_not_wait_for_the_module_to_come_back(rig):
    rig.inbox.offer(b"solve")
    rig.inbox.set_online(False)
    rig.inbox.offer(b"solve")
    rig.inbox.set_online(True)
    assert rig.inbox.take() is None
    assert len(rig.told) == 2


def test_a_flood_s_refusals_are_summed_up(rig):
    for _ in range(5000):
        rig.inbox.offer(b"stop")
    rig.now += 1
    rig.inbox.sum_up()
    assert len(rig.told) == 11
    assert rig.told[-1].startswith("error: 4990 more refused; the last: stop is not taken")
    rig.inbox.offer(b"stop")
    assert rig.told[11:] == rig.told[:1]


def test_the_state_wins_over_any_number_of_events(rig):
    for count in range(5000):
        rig.outbox.event(str(count))
    for phase in ("solved", "playing"):
        rig.outbox.retain("m/state", phase)
    assert [each.payload for each in drain(rig.outbox, events_too=False)] == ["solved", "playing"]
    events = [each.payload for each in drain(rig.outbox)]
    assert events == ["dropped 4800 lines", *map(str, range(4800, 5000))]


def test_a_long_outage_keeps_the_last_of_each_topic_and_the_runs(rig):
    rig.outbox.retain("m/availability", "online")
    rig.outbox.run("{}")
    for count in range(5000):
        rig.outbox.retain("m/state", str(count))
    waiting = drain(rig.outbox)
    assert len(waiting) <= 101
    assert {each.topic: each.payload for each in waiting} == {
        "m/availability": "online",
        "m/state": "4999",
        "m/run": "{}",
    }
    rig.outbox.event("old")
    rig.outbox.start_afresh()
    assert [each.payload for each in drain(rig.outbox)] == ["online", "4999"]


def test_what_failed_is_sent_again_but_never_an_old_state(rig):
    rig.outbox.retain("m/state", "playing")
    rig.outbox.run("{}")
    rig.outbox.event("strike")
    failed = drain(rig.outbox)
    rig.outbox.retain("m/state", "solved")
    drain(rig.outbox)
    for message in failed:
        rig.outbox.failed(message)
    assert drain(rig.outbox) == []
    rig.now += 2
    assert drain(rig.outbox) == [Message("m/state", "solved", True), Message("m/run", "{}")]


def test_each_run_is_published_once():
    channel = Channel("m", announce=False)

    def show(queries, solved_by=None):
        record = {"queries": queries, "solved_by": solved_by}
        channel.follow_run(Identity(), record)
        channel.show(Identity(), status("status: playing, leds WWWW, 1 left"), record, True)

    show(9, "players")  # before the bridge came
    channel.tell(Identity(), "new run")
    show(0)
    channel.tell(Identity(), "new run")  # nobody played
    show(3)
    channel.tell(Identity(), "new run")  # given up
    show(4, "staff")
    channel.go_offline()
    show(4, "staff")
    channel.tell(Identity(), "new run")
    show(5)
    show(0)  # the power was cut, and nothing is remembered
    sent = drain(channel.outbox)
    assert [json.loads(each.payload) for each in sent if each.topic == "m/run"] == [
        {"queries": 3, "solved_by": None},
        {"queries": 4, "solved_by": "staff"},
        {"queries": 5, "solved_by": None},
    ]
    assert not any(each.topic.startswith("homeassistant") for each in sent)
