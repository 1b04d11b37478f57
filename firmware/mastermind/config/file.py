"""Reads config.json, with the same result on the board and on a computer.

MicroPython's `json` passes over missing and stray punctuation, takes a file that is cut off, and
rounds numbers. So `json` is handed only the part of the file whose punctuation is in order.
"""

import json

from mastermind.config import Fault
from mastermind.config.validators import spell_key

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

MAX_BYTES = 4096
CUT_OFF, EMPTY = "the file is cut off", "the file is empty"
_DEEPEST = 16  # MicroPython's stack is small
_VALUE = '"w{['  # a token is known by its first character, and any word or number by "w"
_MEND = "run mastermind config"


def read(raw: bytes, faults: list[Fault]) -> "dict[str, Any]":
    """Return the whole entries before any break in the file, with keys as `spell_key` has them.

    A number comes as text, as it was written, unless it is a plain small one: 0042 is not 42.
    """
    try:
        sound, problem = _sound_part(_ascii(raw[:MAX_BYTES]))
        document: dict[str, Any] = json.loads(sound)
    except MemoryError:
        document, problem = {}, "too much for the memory"
    if len(raw) > MAX_BYTES:
        problem = f"over {MAX_BYTES} bytes"
    if problem:
        faults.append(Fault("", problem, _MEND))
    return document


def _ascii(raw: bytes) -> str:
    codes: bytes | list[int] = raw.replace(b"\xef\xbb\xbf", b"").replace(b"\xc2\xa0", b" ")
    if raw[:2] == b"\xff\xfe" or raw[1:2] == b"\0":  # UTF-16, as PowerShell writes it
        codes = [raw[at - 1] | raw[at] << 8 for at in range(1, len(raw), 2)]
    elif raw[:2] == b"\xfe\xff":
        codes = [raw[at - 1] << 8 | raw[at] for at in range(1, len(raw), 2)]
    text = bytes([_plain(code) for code in codes if code not in (0, 0xFEFF)]).decode()
    return text.replace("\r\n", "\n").replace("\r", "\n")


def _plain(code: int) -> int:
    """No setting takes what is not printable ASCII, so DEL can stand for all of that."""
    return code if 32 <= code < 127 or code in (10, 13) else 32 if code in (9, 0xA0) else 127


def _sound_part(text: str) -> tuple[str, str]:
    """Return strict JSON for the entries before the first break, and what is wrong, if anything."""
    tokens: list[str] = []
    keys: list[list[str]] = []  # those seen so far, for each table or list that is open
    closers, wanted, problem = "", "{", ""
    whole, ending = 0, "{}"
    for line, token in _tokens(text):
        kind = token[0] if token[0] in '{}[]:,"?' else "w"
        if kind not in wanted:
            is_cut = text.count("{") > text.count("}") and not text.rstrip().endswith("}")
            problem = CUT_OFF if is_cut else f"broken JSON in line {line}"
            break
        if kind in ",}]":  # only now is it sure that the value before was not cut short
            whole, ending = len(tokens), closers
        if kind in "{[":
            closers = ("}" if kind == "{" else "]") + closers
            keys.append([])
            wanted = '"}' if kind == "{" else _VALUE + "]"
        elif kind in ",:":
            wanted = '"' if kind + closers[0] == ",}" else _VALUE
        elif kind == '"' and "w" not in wanted:
            token, wanted = json.dumps(spell_key(json.loads(token))), ":"
            if token in keys[-1]:
                problem = f"a key is given twice in line {line}"
            keys[-1].append(token)
        else:
            if kind in "}]":
                closers = closers[1:]
                keys.pop()
            wanted = closers and "," + closers[0]
        if len(closers) > _DEEPEST:
            problem = f"too many brackets in line {line}"
            break
        tokens.append(token)
    else:
        if wanted:
            problem = CUT_OFF if tokens else EMPTY
    return "".join(tokens[:whole]) + ending, problem


def _tokens(text: str) -> "Iterator[tuple[int, str]]":
    """Yield each mark, string and word with its line's number. "?" is one that JSON has not."""
    lines = text.replace("\\\\", "\\u005c").replace('\\"', "\\u0022").split("\n")
    for number, line in enumerate(lines, 1):
        pieces = line.split('"')
        for at, piece in enumerate(pieces):
            if at % 2 == 0:
                for mark in "{}[]:,":
                    piece = piece.replace(mark, f" {mark} ")
                for word in piece.split():
                    yield number, _word(word)
            else:
                yield number, _string(piece) if at + 1 < len(pieces) else "?"


def _word(word: str) -> str:
    if word in "{}[]:," or word.lower() in ("true", "false", "null"):
        return word.lower()
    if word.isdigit() and len(word) < 10 and str(int(word)) == word:
        return word
    return "?" if word.strip("0123456789+-.eE") else f'"{word}"'


def _string(text: str) -> str:
    parts = text.split("\\")
    for at, part in enumerate(parts[1:], 1):
        if len(part) > 4 and part[0] == "u" and not part[1:5].lower().strip("0123456789abcdef"):
            parts[at] = f"u{_plain(int('0x' + part[1:5], 16)):04x}{part[5:]}"
        elif not part or part[0] not in "/bfnrt":
            return "?"
    return '"' + "\\".join(parts) + '"'
