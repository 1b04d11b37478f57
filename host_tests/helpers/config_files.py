"""Generated settings files: good, broken, and as costly as the size limit allows."""

import json
import random
import re
import string

from mastermind.config.file import MAX_BYTES

_KEYS = ["brightness", "Sound", "colorblind", "Colourblind", "link", "address", "led-order"]
_KEYS += ["led_order", "display", "secret", "queries", "colors", "board", "note", "é", ""]
_PIN_KEYS = ["query", "Query", "reset", "led-data", "led_data", "buzzer", "laser"]
_VALUES = """7 40 007 -1 -0 4e1 400e-1 40.0 40.000001 0.5 1e999 1e-999 1e+1 1e 99999999999 true
    False
    null NaN "ring" "GP7" "none" "40%" "GYGM" "²" "٤" "\\u0034\\u0030" "\\u00a07" "\\ud83d" "\\q"
    "\\u001c7" "\\u00zz" "a\\"b\\\\" "7\\n" [] [7,"x"] {} {"b":1,"a":[2.5]} 'yes' “no” on"""
_DAMAGE = [*"{}[]:,\"'\\#\n\r\t\0\x1c=;“ ", "//", "/*", "*/", "", "", ""]


_LOCK = {"secret": "GYRM", "colors": 5, "prize": "Box 1986", "game_master": True, "name": "safe"}
# The manual's code lock as it is now, and as it was in 1.2.0.
LOCK_FILES = [
    json.dumps({"game": "lock"} | _LOCK | {"pins": {"solve": 20}}, indent=2),
    json.dumps(_LOCK | {"queries": 1, "feedback": False, "lockout": 60, "remember": True}),
]


def damaged(text, seed=0):
    """Yield the file with every cut and every lost character, and with misspelt keys.

    The characters of free text and numbers stay: nothing can tell a lockout of 6 from one of 60.
    """
    chance = random.Random(seed)
    free = [range(*found.span(1)) for found in re.finditer(r"(Box 1986|safe|\d\d)", text)]
    for at in range(len(text)):
        yield text[:at]
        if not any(at in span for span in free):
            yield text[:at] + text[at + 1 :]
    for key in re.finditer(r'"(\w+)":', text):
        for _ in range(10):
            at, letter = chance.randrange(*key.span(1)), chance.choice(string.ascii_letters)
            yield text[:at] + letter + text[at + chance.randrange(2) :]


def _table(chance, keys, values):
    pairs = [
        f'"{chance.choice(keys)}": {chance.choice(values)}' for _ in range(chance.randrange(5))
    ]
    return "{" + chance.choice([", ", ",\n "]).join(pairs) + "}"


def random_files(count, seed=0):
    chance, values = random.Random(seed), _VALUES.split()
    for _ in range(count):
        pins = _table(chance, _PIN_KEYS, values)
        text = _table(chance, _KEYS + ["pins"] * 3, values + [pins] * 8)
        if chance.random() < 0.3:
            text = f'{{"pins": {pins}, {text[1:]}'
        for _ in range(chance.choice([0, 0, 1, 3])):
            at = chance.randrange(len(text) + 1)
            text = text[:at] + chance.choice(_DAMAGE) + text[at + chance.randrange(2) :]
        encoding = chance.choice(["utf-8"] * 4 + ["utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
        yield text.encode(encoding, errors="replace")


def _filled(filler, before="", after=""):
    room = MAX_BYTES - len(before) - len(after)
    return (before + filler * (room // len(filler)) + after).encode()


def _many(pattern, before="", after=""):
    text = before
    for number in range(MAX_BYTES):
        entry = pattern.replace("K", chr(97 + number % 26) + chr(97 + number // 26 % 26))
        if len(text + entry + after) > MAX_BYTES:
            break
        text += entry
    return (text + after).encode()


COSTLY_FILES = {
    "number": _filled("9", '{"brightness":', "}"),
    "quoted-number": _filled("9", '{"pins":{"query":"', '"}}'),
    "bare-number": _filled("9", "address="),
    "fraction": _filled("0", '{"queries":1.', "1}"),
    "exponent": _filled("9", '{"colors":1e', "}"),
    "secret": _filled("G", '{"secret":"', '"}'),
    "key": _filled("k", '{"', '":1}'),
    "escapes": _filled("\\n", '{"link":"', '"}'),
    "list": _filled("1,", '{"x":[', "1]}"),
    "fractions": _filled("1e1,", '{"x":[', "1]}"),
    "lists": b'{"x":' + b"[" * 2040 + b"]" * 2040 + b"}",
    "deepest": b'{"x":' + b"[" * 8 + b'"\\n", 1e1' + b"]" * 8 + b"}",
    "tables": _filled('{"pins":'),
    "keys": _many('"K":1,', "{", '"":1}'),
    "bare-keys": _many("K=1,"),
    "pins": _many("K=1,", "pins{"),
    "pin-tables": _filled("pins{a=1}"),
    "spellings": _many("K-a=1,K_a=1,"),
    "prose": _filled("a.", "x="),
    "comment-lines": _filled("#\n"),
    "nested-comments": _filled("*/", "/*" * 1000),
    "long-entries": _filled("k" * 9 + '."x y.z"\n'),
    "escaped-keys": _many('"K' + "\\n" * 30 + '":1,', "{", '"":1}'),
    "long-keys": _many('"K' + "k" * 22 + '":1,', "{", '"":1}'),
    "lines": _filled("a\n"),
    "lone-quotes": _filled('"a:1\n'),
    "quote-lines": _filled('"\n'),
    "strings": _filled("'',"),
    "commas": _filled(","),
    "braces": _filled("{"),
    "comments": _filled("/*/**/"),
    "every-byte": bytes(range(256)) * 16,
    "utf-16": b"\xff\xfe" + b"\x1c\x20" * 2047,
    "indented": json.dumps({"pins": {"query": 7}}, indent=1000).encode(),
}
