import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from mastermind.config.pins import BOARDS, DEFAULT_PINS, i2c_block, uart_block
from mastermind.config.settings import DEFAULTS, load
from mastermind.links import LINKS


def parse(raw, extra=None):
    config = load(raw, extra)
    return config.values, [str(fault) for fault in config.faults]


def read(config, extra=None):
    return parse(json.dumps(config).encode(), extra)


@pytest.mark.parametrize("raw", [None, b"{}", json.dumps(DEFAULTS).encode()])
def test_nothing_set_means_the_defaults(raw):
    assert parse(raw) == (DEFAULTS, [])


@pytest.mark.parametrize(
    ("raw", "changed"),
    [
        (b'{"brightness": "50"}', {"brightness": 50}),
        (b'{"brightness": " 50 %"}', {"brightness": 50}),
        (b'{"brightness": 50.0}', {"brightness": 50}),
        (b'{"brightness":\xc2\xa050}', {"brightness": 50}),
        (b'{"SOUND": False}', {"sound": False}),
        (b'{"sound": 0, "Upside-Down": "No"}', {"sound": False, "upside_down": False}),
        (b'{"colourblind": "ON"}', {"colorblind": True}),
        (b'{"controls": "Two Button"}', {"controls": "two-button"}),
        (b'{"display": "SH1106", "led_order": "bgr"}', {"display": "sh1106", "led_order": "BGR"}),
        (b'{"link": "ring"}', {"link": "ring", "address": 11}),
        (b'{"address": 5, "link": "ring"}', {"link": "ring", "address": 5}),
        (b'{"link": "dserial", "address": "15"}', {"link": "dserial", "address": 15}),
        (b'{"Pins": {"Query": "GP7"}}', {"pins": DEFAULT_PINS | {"query": 7}}),
        (b'{"sleep": "5 min", "lockout": "9s"}', {"sleep": 5, "lockout": 9}),
    ],
)
def test_values_as_people_type_them(raw, changed):
    assert parse(raw) == (DEFAULTS | changed, [])


@pytest.mark.parametrize(
    ("config", "named"),
    [
        ({"brightness": 0}, "1 to 100"),
        ({"brightness": 101}, "1 to 100"),
        ({"brightness": 0.5}, "1 to 100"),
        ({"brightness": True}, "1 to 100"),
        ({"colorblind": "maybe"}, "true or false"),
        ({"led_order": "GGB"}, "GRB or"),
        ({"address": 16}, "1 to 15"),
        ({"brightnes": 5}, 'unknown key "brightnes"'),
        ({"pins": [1]}, "pins is"),
        ({"pins": {"laser": 7}}, 'unknown pin "laser"'),
        ({"pins": {"query": 25}}, "26 to 28"),
        ({"pins": {"query": 15}}, "query and reset both use GPIO 15"),
        ({"pins": {"query": 7, "reset": 7}}, "query and reset both use GPIO 7"),
        ({"pins": {"arm": 14}}, "arm and query both use GPIO 14"),
        ({"pins": {"sda": 22}}, "no I2C pair"),
        ({"pins": {"tx": 0, "rx": 21}}, "no UART pair"),
    ],
)
def test_a_fault_is_named_and_costs_only_its_own_setting(config, named):
    settings, (fault,) = read(config | {"sound": False})
    assert named in fault
    assert settings == DEFAULTS | {"sound": False}


def test_the_ring_has_its_own_addresses():
    settings, (fault,) = read({"link": "ring", "address": 1})
    assert (settings["address"], fault) == (
        11,
        'address is "1"; use 2 to 12; run mastermind config set address=VALUE',
    )


def test_a_pin_that_this_build_does_not_use_is_free():
    settings, faults = read({"controls": "two-button", "pins": {"query": 10, "buzzer": 8}})
    assert (settings["pins"]["query"], settings["pins"]["buzzer"], faults) == (10, 8, [])
    assert read({"link": "ring", "pins": {"buzzer": 8}})[1] != []


@pytest.mark.parametrize(
    ("pins", "keys"),
    [
        ({"sda": 2, "scl": 3}, ["pins.scl", "pins.sda"]),
        ({"hint": 14, "solve": 14}, ["pins.hint", "pins.solve"]),
        ({"query": 7, "reset": 7, "hint": 14}, ["pins.reset"]),
        ({"sda": 99, "scl": 27}, ["pins.sda"]),
        ({"query": 99, "reset": 14}, ["pins.query"]),
        ({"hint": 10}, ["pins.hint"]),  # `auto` may need the keys under the LEDs
    ],
)
def test_each_real_clash_is_named_and_no_other(pins, keys):
    faults = load(json.dumps({"pins": pins}).encode()).faults
    assert [fault.key for fault in faults] == keys
    assert "pair" not in str(list(map(str, faults)))


def test_a_plug_in_s_settings_go_by_the_type_of_their_default():
    extra = {"bell_ms": 500, "bell": True, "bell_colour": "red", "sound": "not theirs"}
    assert read({}, extra) == (extra | DEFAULTS, [])
    good = {"Bell MS": "-20", "bell": "off", "bell_colour": 1986}
    assert read(good, extra) == (
        DEFAULTS | dict(zip(extra, [-20, False, "1986"], strict=False)),
        [],
    )
    values, faults = read({"bell_ms": True, "bell": 2, "bell_colour": []}, extra)
    assert (values, len(faults)) == (extra | DEFAULTS, 3)


@pytest.mark.parametrize(
    "raw",
    [
        b'{"colours": "GYGM"}',
        b'{"lockout": "Box 1986!", "prize": "Box 1986"}',
        b'{"secret": "GYGMM", "prize": "GYGM is the code of the safe"}',
        b'{"secret GYGM": true, "pins": {"prize=Box 1986": 1}}',
        b'{"GYGM": "secret", "secrte GYGM": 1, "view": {"secret": "GYGM"}}',
        b'{"prize": 1986, "pins": {"query": 1986, "1986": 7}}',
        b'{"secret": "GYGM" "prize": "Box 1986"}',
    ],
)
def test_no_fault_gives_a_secret_or_a_prize_away(raw):
    told = str([vars(fault) for fault in load(raw).faults]).lower()
    assert "mastermind config" in told
    assert "gygm" not in told
    assert "1986" not in told


def test_the_display_s_part_of_a_fault_holds_no_value():
    faults = load(b'{"lockout": 7777, "pins": {"hint": 17, "solve": 17, "query": 77}}').faults
    assert ["7" in fault.detail for fault in faults] == [True] * 3
    assert ["7" in fault.problem + fault.fix for fault in faults] == [False] * 3


def test_there_are_at_most_ten_faults():
    assert len(read({name: [0] for name in DEFAULTS})[1]) == 10


@given(st.binary() | st.text().map(str.encode))
def test_no_file_can_stop_the_module(raw):
    settings, faults = parse(raw)
    assert settings.keys() == DEFAULTS.keys()
    assert all(fault.isascii() and fault.isprintable() for fault in faults)


@given(
    st.dictionaries(st.sampled_from(sorted(DEFAULT_PINS)), st.integers(-1, 30)),
    st.sampled_from(["none", "wires", "ring"]),
)
def test_whatever_pins_are_asked_for_those_in_use_can_work(chosen, link):
    settings, faults = read({"pins": chosen, "link": link})
    pins = settings["pins"]
    fitted = [gpio for gpio in pins.values() if gpio is not None]
    assert len(set(fitted)) == len(fitted)
    assert i2c_block(pins["sda"], pins["scl"]) is not None
    assert link != "ring" or uart_block(pins["tx"], pins["rx"]) is not None
    assert faults or chosen.items() <= pins.items()


def test_the_buses_are_where_the_datasheet_has_them():
    assert [i2c_block(gpio, gpio + 1) for gpio in (0, 2, 4, 6, 20, 26, 5)] == [
        0,
        1,
        0,
        1,
        0,
        1,
        None,
    ]
    assert [uart_block(gpio, gpio + 1) for gpio in (0, 4, 8, 12, 16, 20, 2)] == [
        0,
        1,
        1,
        0,
        0,
        1,
        None,
    ]


@pytest.mark.parametrize(
    ("config", "changed"),
    [
        ({"secret": "g y g m"}, {"secret": "GYGM"}),
        ({"secret": "Red,Red,Blue,White"}, {"secret": "RRBW"}),
        ({"secret": " Random "}, {}),
        ({"colours": 2, "secret": "WMMW"}, {"colors": 2, "secret": "WMMW"}),
        ({"queries": "99", "Game Master": "yes"}, {"queries": 99, "game_master": True}),
        ({"led_order": "grbw"}, {"led_order": "GRBW"}),
        ({"pins": {"buzzer": "None"}}, {"pins": DEFAULT_PINS | {"buzzer": None}}),
    ],
)
def test_the_room_and_parts_settings(config, changed):
    assert read(config) == (DEFAULTS | changed, [])


@pytest.mark.parametrize(
    ("config", "fault"),
    [
        ({"queries": 100}, 'queries is "100"; use 1 to 99'),
        ({"colors": 1}, 'colors is "1"; use 2 to 6'),
        (
            {"secret": "GYG"},
            "secret is not valid; use random, player, or four of W M Y G R B,",
        ),
        (
            {"secret": "GYGB", "colors": 4},
            "secret is not valid; use random, player, or four of W M Y G,",
        ),
        ({"led_order": "GRBWW"}, "led_order is"),
        ({"pins": {"query": "none"}}, 'pins.query is "none"'),
        ({"board": "rp2040-zero", "pins": {"query": 16}}, "use 0 to 15 or 17 to 29"),
        ({"board": "other", "pins": {"query": 30}}, "use 0 to 29"),
    ],
)
def test_their_faults(config, fault):
    settings, (found,) = read(config)
    assert fault in found
    assert settings["secret"] == "random"


@pytest.mark.parametrize("link", LINKS)
@pytest.mark.parametrize("board", BOARDS)
def test_each_boards_own_pins_serve_each_link(board, link):
    row = BOARDS[board]
    others = {name for kind in LINKS.values() for name in kind.pins} - set(LINKS[link].pins)
    used = [gpio for name, gpio in row.pins.items() if name not in others and gpio is not None]
    assert len(set(used)) == len(used)
    assert all(map(row.allows, used))
    assert read({"board": board, "link": link})[1] == []


@given(
    st.dictionaries(st.sampled_from(sorted(DEFAULT_PINS)), st.integers(0, 7)),
    st.sampled_from(list(LINKS)),
)
def test_clashes_end_on_a_board_with_few_pins(chosen, link):
    pins = read({"board": "xiao-rp2040", "pins": chosen, "link": link})[0]["pins"]
    used = [gpio for gpio in pins.values() if gpio is not None]
    assert len(set(used)) == len(used)
    assert pins.keys() >= set(LINKS[link].pins)


@pytest.mark.parametrize("name", ["the safe", "a/b", "safe#", "x" * 40])
def test_a_name_that_would_not_do_for_a_topic_is_refused(name):
    values, faults = read({"name": name})
    assert values["name"] is None
    assert "a-z 0-9 _ -" in faults[0]
