import json

import pytest

from host_tests.tools.device.fake_pico import FakePico, files_in
from host_tests.tools.device.support import refuse, succeed
from mastermind.config import settings
from mastermind_tools.image.release import package

MODULE = package(b"import a", {"a.py": b""})


@pytest.fixture
def board(computer):
    def with_config(content=None, program=MODULE):
        if isinstance(content, dict):
            content = json.dumps(content).encode()
        return computer.plug(FakePico(program | ({"config.json": content} if content else {})))

    return with_config


def stored(pico):
    assert pico.running
    return json.loads(pico.files["config.json"])


@pytest.mark.parametrize("action", [[], ["show"]])
def test_show_gives_the_values_in_force_and_the_faults(board, action):
    pico = board({"Sound": "no", "pins": {"query": 7}, "volume": 3})
    lines = [line.split() for line in succeed("config", *action).splitlines()]
    assert ["sound=false"] in lines
    assert ["pins.query=7"] in lines
    assert ["pins.reset=15", "(default)"] in lines
    assert lines[-1][:4] == ["config.json:", "unknown", "key", '"volume";']
    assert pico.flash.journal == []
    assert pico.running


def test_set_stores_values_in_their_proper_form(board):
    pico = board()
    output = succeed("config", "set", "Brightness=40%", "sound=no", "led-order=rgb", "pins.query=7")
    assert output.split() == ["brightness=40", "sound=false", "led_order=RGB", "pins.query=7"]
    assert stored(pico) == {
        "brightness": 40,
        "sound": False,
        "led_order": "RGB",
        "pins": {"query": 7},
    }


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_set_keeps_the_rest_of_the_file_even_its_faults(board, encoding):
    mine = {"My Note": "Zoë's, Room 2", "Sound": "NO", "display": "lcd", "pins": {"reset": 22}}
    pico = board(json.dumps(mine, ensure_ascii=False).encode(encoding))
    assert 'display is "lcd"' in succeed("config", "set", "sound=on", "pins.query=7")
    assert stored(pico) == mine | {"Sound": True, "pins": {"reset": 22, "query": 7}}
    assert "config.json.bak" not in pico.files


@pytest.mark.parametrize(
    "content",
    [
        b'{"sound": false, // for the library\n}',
        b'{"sound": true, "Sound": false}',
        b'{"sound": false, "pins": [7]}',
        b'{"sound": false, "note": "caf\xe9"}',
        b"sound = off",
    ],
)
def test_a_file_that_cannot_be_rewritten_whole_is_kept(board, content):
    pico = board(content)
    assert "config.json.bak" in succeed("config", "set", "pins.query=7")
    assert pico.files["config.json.bak"] == content
    json.loads(pico.files["config.json"], parse_constant=pytest.fail)
    in_force, _ = settings.parse(pico.files["config.json"])
    assert (in_force["sound"], in_force["pins"]["query"]) == (False, 7)


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["set", "brightness=0"], "use 1 to 100"),
        (["set", "sound=off", "display="], "ssd1306 or sh1106"),
        (["set", "brightnes=5"], "unknown key"),
        (["set", "brightness", "5"], "not KEY=VALUE"),
        (["set", "pins.query=\u00b2"], "Use 0 to 9"),
        (["set", "queries=\u00bd"], "Use 0 to 9"),
        (["set", "brightness=NaN"], "1 to 100"),
        (["set", "brightness=" + "9" * 5000], "over 4096"),
        (["set", "brightness=" + "[" * 3000], "1 to 100"),
        (["set", "secret=GYGM", "colors=3"], "secret is not valid"),
        (["set"], "brightness=40"),
        (["unset"], "unset brightness"),
        (["show", "sound"], "takes nothing"),
        (["brightness=5"], "'show', 'set', 'unset'"),
    ],
)
def test_a_typing_mistake_does_not_even_stop_the_game(board, words, cause):
    pico = board()
    assert cause in refuse("config", *words)
    assert pico.commands == []


@pytest.mark.parametrize(
    ("content", "words", "cause"),
    [
        ({}, ["set", "pins.query=25"], "0 to 22"),
        ({}, ["set", "pins.quary=7"], "unknown pin"),
        ({}, ["set", "pins=7"], "pins is"),
        ({"pins": {"reset": 7}}, ["set", "pins.query=7"], "both use GPIO 7"),
        ({"link": "ring"}, ["set", "address=1"], "2 to 12"),
        ({"address": 15}, ["set", "link=ring"], "2 to 12"),
        ({"pins": {"query": 15}}, ["set", "pins.reset=15"], "both use GPIO 15"),
        ({"pins": {"quary": 6}}, ["set", "pins.quary=7"], "unknown pin"),
        ({"note": "x" * 5000}, ["set", "sound=off"], "over 4096 bytes"),
        ({"address": 99}, ["set", "address=99"], "1 to 15"),
        ({"pins": {"query": 15, "reset": 14}}, ["unset", "pins.query"], "both use GPIO 14"),
        ({"secret": "GYGM"}, ["set", "colors=3"], "secret is not valid"),
        ({"colors": 3}, ["set", "secret=GYGM"], "secret is not valid"),
        ({}, ["set", "pins.query=none"], "pin query"),
        ({}, ["set", 'pins={"query": 7, "Query": 17}'], "pins is"),
        ({"board": "other", "pins": {"query": 29}}, ["unset", "board"], "pin query"),
        ({"pins": {"query": 22}}, ["set", "board=xiao-rp2040"], "pin query"),
        ({f"n{n}": 1 for n in range(200)}, ["set", "sound=off"], "too many entries"),
        ({"sound": False}, ["unset", "sound", "suond"], 'no setting "suond"'),
    ],
)
def test_a_change_that_the_firmware_would_fault_is_not_written(board, content, words, cause):
    pico = board(content)
    assert cause in refuse("config", *words)
    assert pico.flash.journal == []
    assert pico.running


def test_settings_that_depend_on_each_other_can_be_set_together(board):
    pico = board({"secret": "GYGM"})
    succeed("config", "set", "pins.query=29", "board=other", "pins.buzzer=none", "queries=\uff18")
    pins = {"query": 29, "buzzer": "none"}
    assert stored(pico) == {"secret": "GYGM", "pins": pins, "board": "other", "queries": 8}
    succeed("config", "set", "secret=w m y w", "colors=3")
    assert (stored(pico)["secret"], stored(pico)["colors"]) == ("WMYW", 3)


@pytest.mark.parametrize(
    "decoy",
    [b'/*\n"link": "wires",\n*/', b'"old": {"link": "wires"},', b'"note": "bomb, link: wires",'],
)
def test_rewriting_a_broken_file_switches_nothing_on_and_keeps_the_secret(board, decoy):
    pico = board(b'{"secret": "GYGM", ' + decoy + b' "sound": false,}')
    succeed("config", "set", "brightness=40")
    meant = {"secret": "GYGM", "sound": False, "brightness": 40}
    assert settings.parse(pico.files["config.json"])[0] == settings.DEFAULTS | meant


@pytest.mark.parametrize("prize", ["Under the Mat", "0042", "1.50", "1e3", "42", "a=b, #1"])
def test_a_room_s_settings_are_stored_as_typed(board, prize):
    pico = board()
    output = succeed("config", "set", f"prize={prize}", "name=Safe-1", "pins.hint=7")
    assert output.splitlines() == [f"prize={prize}", "name=safe-1", "pins.hint=7"]
    assert stored(pico) == {"prize": prize, "name": "safe-1", "pins": {"hint": 7}}


def test_a_module_may_start_disabled_if_something_can_enable_it(board):
    pico = board()
    assert "add game_master or pins.enable" in refuse("config", "set", "enabled=false")
    succeed("config", "set", "enabled=false", "pins.enable=7")
    assert stored(pico) == {"enabled": False, "pins": {"enable": 7}}


@pytest.mark.parametrize(
    ("listed", "noted"), [({"hidden": ["secret", "prize"]}, [True, True]), ({}, [True, False])]
)
def test_what_the_module_hides_does_not_pass_for_a_value(board, monkeypatch, listed, noted):
    board()
    values = {"secret": "hidden", "prize": "hidden"}
    answer = {"values": values, "given": list(values), "faults": []} | listed
    monkeypatch.setattr("mastermind_tools.device.terminal.Terminal.settings", lambda _: answer)
    assert ["only with game_master" in line for line in succeed("config").splitlines()] == noted


def test_pins_can_be_swapped_in_one_command(board):
    pico = board()
    succeed("config", "set", "pins.query=15", "pins.reset=14")
    assert stored(pico) == {"pins": {"query": 15, "reset": 14}}


def test_unset_removes_only_what_is_named(board):
    pico = board(
        {"Colour-blind": 1, "sound": False, "volume": 3, "pins": {"query": 7, "reset": 22}}
    )
    assert "pins.query=14" in succeed("config", "unset", "colour-blind", "volume", "pins.query")
    assert stored(pico) == {"sound": False, "pins": {"reset": 22}}
    succeed("config", "unset", "pins")
    assert stored(pico) == {"sound": False}


def test_unsetting_a_default_writes_nothing(board):
    pico = board(b'{"sound":0}')
    succeed("config", "unset", "brightness")
    assert pico.flash.journal == []


def test_a_power_cut_leaves_the_old_settings_or_the_new(board):
    pico = board({"brightness": 80})
    image = bytearray(pico.flash.buffer)
    succeed("config", "set", "brightness=5")
    seen = set()
    for offset, data in pico.flash.journal:
        for written in (data[:24], data):
            image[offset : offset + len(written)] = written
            seen.add(json.loads(files_in(image)["config.json"])["brightness"])
    assert seen == {80, 5}


def test_another_program_s_file_is_changed_only_after_a_yes(board):
    pico = board({"wifi": "Home"}, program={"main.py": b"import app"})
    assert "--yes" in refuse("config", "set", "sound=off")
    assert pico.flash.journal == []
    assert "mastermind flash" in succeed("config", "set", "sound=off", "--yes")
    assert stored(pico) == {"wifi": "Home", "sound": False}


def test_a_file_that_is_misread_is_not_rewritten(board):
    pico = board({"brightness": 80})
    pico.before_command = lambda code: code.replace("read('config.json')", "print(b'{}'.hex())")
    assert "garbled" in refuse("config", "set", "sound=off")
    assert pico.flash.journal == []


def test_settings_that_arrive_damaged_do_not_replace_the_old(board):
    pico = board({"brightness": 80})
    pico.before_command = lambda code: code.replace("'wb', '", "'wb', 'AAAA")
    assert "did not read back" in refuse("config", "set", "sound=off")
    assert stored(pico) == {"brightness": 80}
