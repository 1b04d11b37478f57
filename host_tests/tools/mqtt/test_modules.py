"""The bridge between Mosquitto and two virtual modules, whose cables get swapped."""

import json
from types import SimpleNamespace

import pytest

from host_tests.tools.mqtt.support import LOOPBACK, Cable, Room, plug


@pytest.fixture
def rig(broker, module, keep, tmp_path):
    broker.start()
    rig = SimpleNamespace(url=f"mqtt://{LOOPBACK}:{broker.port}")
    rig.safe = module(name="safe", game_master=True, secret="GYGM", prize="key 4711")
    rig.door = module(name="door")
    rig.cables = [keep(Cable(each.port)) for each in (rig.safe, rig.door)]
    rig.ports = [f"socket://{LOOPBACK}:{cable.port}" for cable in rig.cables]
    rig.safe_room = keep(Room(broker.port, "mastermind/safe"))
    plug(tmp_path, *rig.ports)
    return rig


def swap(cables, *rooms):
    for cable in cables:
        cable.plugged = False
    for room in rooms:
        room.sees("offline")
    cables[0].far_port, cables[1].far_port = cables[1].far_port, cables[0].far_port
    for cable in cables:
        cable.plugged = True


@pytest.mark.slow
def test_each_module_keeps_its_topic_when_the_ports_swap(rig, broker, keep, start_bridge):
    safe, door = rig.safe_room, keep(Room(broker.port, "mastermind/door"))
    home = keep(Room(broker.port, "homeassistant/device"))
    bridge = start_bridge(rig.url)
    for room in (safe, door):
        room.sees("online")
    swap(rig.cables, safe, door)
    for room in (safe, door):
        room.sees("online")

    assert '"prize": "hidden"' in safe.ask("settings", "settings:")
    home.until(lambda: len(home.messages) == 2)
    published = str(safe.messages + home.messages) + bridge.output()
    assert "GYGM" not in published
    assert "key 4711" not in published
    devices = [json.loads(payload) for _, payload in home.messages]
    buttons = {each["device"]["name"]: each["components"]["solve"] for each in devices}
    assert buttons["Mastermind safe"]["command_topic"] == "mastermind/safe/command"
    assert buttons["Mastermind door"] == {"platform": "button"}

    safe.ask('"solve"', "solved: GYGM")
    safe.until(lambda: safe.state()["phase"] == "solved")
    assert (rig.safe.solved, rig.door.solved, door.state()["phase"]) == (True, False, "playing")

    safe.until(lambda: safe.all("run"))
    assert "prize: key 4711" in safe.all("event")
    assert safe.state()["record"]["solved_by"] == "staff"
    safe.ask("reset", "new game")
    safe.ask("disable", "disabled")
    safe.until(lambda: not safe.state()["enabled"])
    assert [json.loads(run)["solved_by"] for run in safe.all("run")] == ["staff"]

    bridge.process.kill()
    for room in (safe, door):
        room.sees("offline")


@pytest.mark.slow
def test_a_bridge_on_a_port_keeps_to_its_module(rig, start_bridge):
    bridge = start_bridge(rig.url, port=rig.ports[0])
    bridge.says("several boards are plugged in")
    rig.safe_room.sees("online")
    swap(rig.cables, rig.safe_room)
    bridge.says("now has the module door, but this bridge first met the module safe")
    assert "offline" in rig.safe_room.ask("solve", "error:")
    assert b"solve" not in rig.cables[0].sent
