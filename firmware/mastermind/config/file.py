"""The one reader of config.json, which gives the same result on the board and on a computer.

It does without `json`: MicroPython's passes over stray punctuation, and rounds long numbers.
"""

import gc

from mastermind.config.pins import DEFAULT_PINS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

MAX_BYTES = 4096
TABLE, LIST = "{...}", "[...]"  # what `read` gives in place of one
_BROKEN = "broken JSON; check commas, quotes, braces and repeated keys"
_LONGEST_TEXT = 100  # a prize of 16 characters fits with each one escaped
_NOT_ASCII = "\ufffd"
_ESCAPES = {"/": "/", "n": "\n", "r": "\r", "t": "\t", "f": "\f"}
_BYTE_ORDERS: "dict[bytes, Any]" = {b"\xff\xfe": "little", b"\xfe\xff": "big"}


def read(raw: bytes, faults: list[str]) -> "dict[str, Any]":
    """Return the file's keys, in lower case, and their values. Of a repeated key the later counts.

    Text keeps its case, is shortened if long, and has U+FFFD for what is not ASCII. Only `pins`
    can be a table. A number comes as it was written, as text, unless it is a plain small one.
    """
    text = raw[:MAX_BYTES]
    if len(raw) > MAX_BYTES:
        faults.append(f"over {MAX_BYTES} bytes; shorten it")
    if len(raw) > MAX_BYTES // 4:
        gc.collect()  # start-up has left little room in one piece
    try:
        text = to_utf8(text)
        if len(raw) > MAX_BYTES and text[-1:].isdigit():
            text += b"..."  # so that what is left of 40 cannot pass for 4
        return _document(text, faults) if text else {}
    except MemoryError:
        faults.append("too much for the board's memory; shorten it")
        return {}


def spell_key(key: object) -> str:
    """Return a key as this module spells it."""
    return str(key).strip().lower().replace("-", "_").replace(" ", "_").replace("colour", "color")


def to_utf8(raw: bytes) -> bytes:
    if order := _BYTE_ORDERS.get(raw[:2]):  # UTF-16, as PowerShell writes it
        utf8 = bytearray()
        for at in range(2, len(raw) - 1, 2):
            unit = int.from_bytes(raw[at : at + 2], order)
            utf8 += (f"\\u{unit:x}" if 0xD800 <= unit < 0xE000 else chr(unit)).encode()
        raw = bytes(utf8)
    return raw.replace(b"\0", b"").replace(b"\xef\xbb\xbf", b"")


def _document(text: bytes, faults: list[str]) -> "dict[str, Any]":
    from mastermind.config_entries import MOST_ENTRIES, find
    from mastermind.config_tokens import LITERALS, STRAYS, Tokens

    tokens = Tokens(text)
    entries = find(tokens)
    if len(entries) > MOST_ENTRIES:
        faults.append("too many entries; remove all but the settings")
    elif not tokens.is_json:
        faults.append(_BROKEN)
    strays = b"" if tokens.is_json else STRAYS
    top: dict[str, tuple[str, Any]] = {}
    pins: dict[str, tuple[str, Any]] = {}
    for in_pins, at in entries[:MOST_ENTRIES]:
        key = _text(tokens.field(at).strip(strays)).lower().replace(_NOT_ASCII, "?")
        name = spell_key(key)
        is_pin = in_pins or (not tokens.is_json and name in DEFAULT_PINS)
        table = pins if is_pin else top
        if len(table) % 40 == 39:
            gc.collect()  # or entries strewn among the garbage leave the table no room to grow
        if name in table:
            twice = f'{"pin" if is_pin else "key"} "{name[:24]}" is given twice; remove one'
            fault = _BROKEN if table[name][0] == key else twice
            if fault not in faults:
                faults.append(fault)
        kind, field = tokens.shape[at + 2], tokens.field(at + 2)
        if name != "prize":  # of all values, only its punctuation may be meant
            field = field.strip(strays.replace(b".", b""))
        if kind in b"s":
            table[name] = key, _text(field)
        elif kind in b"w":
            table[name] = key, LITERALS.get(field.lower(), _number_or_text(field))
        elif tokens.is_json:
            table[name] = key, TABLE if kind in b"{" else LIST
    if pins or top.get("pins", ("", ""))[1] == TABLE:
        top["pins"] = "pins", dict(pins.values())
    return dict(top.values())


def _number_or_text(field: bytes) -> int | str:
    text = _text(field)
    is_plain = field.isdigit() and len(field) < 10 and str(int(text)) == text
    return int(text) if is_plain else text  # 0042 may be a padlock's code


def _text(field: bytes) -> str:
    if len(field) > _LONGEST_TEXT:
        field = field[:_LONGEST_TEXT] + b"..."
    if field and min(field) >= 32 and max(field) < 127:
        text = field.decode()
    else:
        pairs = zip(b" " + field, field)  # one sign for all the bytes of a UTF-8 character
        text = "".join([_letter(byte) for last, byte in pairs if last < 128 or byte >> 6 != 2])
    first, *escaped = text.split("\\")
    for piece in escaped:
        if len(piece) > 4 and piece[0] == "u" and not piece[1:5].lower().strip("0123456789abcdef"):
            first += _letter(int("0x" + piece[1:5], 16), 0xA0) + piece[5:]
        else:
            first += _ESCAPES.get(piece[:1], _NOT_ASCII) + piece[1:]
    return first


def _letter(code: int, space: int = 10) -> str:
    return chr(code) if 32 <= code < 127 else " " if code in (9, 10, 13, space) else _NOT_ASCII
