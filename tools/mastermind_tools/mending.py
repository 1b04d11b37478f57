"""Mends a config.json that the module cannot read: comments, lost quotes, no braces and the like.

json-repair sets the commas and brackets right. It is handed entries that are already quoted,
since it would read 0042 as 42, and take settings out of a comment or a note.
Text that is no entry becomes an unknown key, so a setting that was not understood stays a fault.
"""

import json
import re
from typing import Any, NamedTuple

from mastermind.config import Fault
from mastermind.config import file as config_file
from mastermind.config.pins import PINS
from mastermind.config.settings import DEFAULTS
from mastermind.config.validators import spell_key
from mastermind_tools.decoding import decode

Document = dict[str, Any]

MOST_BYTES = 4 * config_file.MAX_BYTES  # of a longer file, the rest is not looked at
_QUOTES = "\"'\u2018\u2019\u201c\u201d\u201e\xab\xbb"
_QUOTE = f"[{_QUOTES}]"
_KEY = rf'(?:"[^"\n,:=]*+"|{_QUOTE}?\w[\w.-]*+(?:\ [\w.-]++)?{_QUOTE}?)'
_COMMENT = r"""
      /\*(?:/\*[^*]*+\*/|.)*?(?:\*/|\Z) | <!--.*?(?:-->|\Z) | "{3}.*?(?:"{3}|\Z) | ```\w*
    | (?:^\ *+;|;(?!\ *")|//|\#|--|%|REM\ )[^\n]*
"""
# A quote ends a string only if the end of the entry follows it.
_QUOTED = rf"""
    {_QUOTE} (?P<quoted> (?:\\.|[^\n\\])*? | [^"\n]*+\n.*?\n\ *) {_QUOTE}
    (?= \ *+(?:[,;}}\]\n\#]|//|/\*) | (?:\ ++|(?={_QUOTE})){_KEY}\ *[:=] )
"""
_BARE = rf"""{_QUOTE}? (?P<bare> [^\s,;{{}}\[\]\#/`] (?:(?!\ +["'\#]|/[/*])[^\n,;{{}}\[\]])*+ )"""
_PIECE = re.compile(
    rf"""
      {_COMMENT}
    | (?P<key>{_KEY}) \s*+[:=]++\s*+
      (?: (?P<opens>(?=[{{\[`])) | (?P<unopened>(?={_KEY}\ *:\s)) | {_QUOTED} | {_BARE} )?
    | (?P<bracket>[{{}}\[\]])
    | (?P<unclear> "\w[^\n,}}\]]* | \w(?:(?!,\ *")[^\n{{}}\[\]])*+ )
    """,
    re.VERBOSE | re.DOTALL | re.MULTILINE,
)
# Other ways to open a table, each with its JSON.
_TABLES = (
    (r"\A\s*\[(?!pins)\w+\] *$", ""),  # an INI file's title
    (r"^\[(\w+)\] *$([^[]*)", r"\1: {\2}"),  # its sections
    (r"^( *)([\w\"]+): *\n((?:\1 +\w+:.*\n)+)", r"\2: {\3}"),  # a heading, as in YAML
    (r"""\bpins[]"'\s:[]*\{|\bpins"?: *\[(?=[^]]*\Z)""", 'pins": {'),
)


class Mended(NamedTuple):
    problem: str
    document: Document
    may_lack_settings: bool


def mend(raw: bytes) -> Mended | None:
    """Return what the file plainly means, or None if the module reads it as it is."""
    faults: list[Fault] = []
    config_file.read(raw, faults)
    if not faults:
        return None
    import json_repair  # slow to import, and seldom needed

    text = decode(raw).replace("\0", "")
    is_long = len(raw) > MOST_BYTES
    text = "\n".join(text[:MOST_BYTES].splitlines()) + "\n"
    text = re.sub(r"[^\S\n]|[\u200b\ufeff]", " ", text)
    for pattern, table in _TABLES:
        text = re.sub(pattern, table, text, flags=re.MULTILINE | re.IGNORECASE)
    pieces = _pieces(text)
    is_cut_off = is_long or pieces.count("{") > pieces.count("}")
    if is_cut_off and pieces and pieces[-1] != "}" and not text.rstrip().endswith(","):
        pieces.pop()  # 60 may have become 6
    try:
        tables = json_repair.loads(_as_one_table(pieces))
    except (ValueError, RecursionError):
        tables, is_cut_off = {}, True
    document = _plain(tables if isinstance(tables, list) else [tables])
    document = _sorted_out(document, is_cut_off)
    # A repeated key may be a misspelt one, such as `name` for `game`, which a lock would miss.
    keys = [
        spell_key(piece["key"].strip(_QUOTES)) for piece in _PIECE.finditer(text) if piece["key"]
    ]
    is_unsure_lock = "secret" in document and len(set(keys)) < len(keys)
    return Mended(faults[0].problem, document, is_cut_off or is_unsure_lock)


def as_file(document: Document) -> bytes:
    """Return clean JSON, on one line if the module would otherwise find it too long."""
    spread = json.dumps(document, indent=2, allow_nan=False)
    return (
        spread if len(spread) < config_file.MAX_BYTES else json.dumps(document)
    ).encode() + b"\n"


def _pieces(text: str) -> list[str]:
    """Return brackets and entries as JSON. Keys are numbered, so that a repeated one is kept."""
    pieces = []
    for number, piece in enumerate(_PIECE.finditer(text)):
        key = (piece["key"] or piece["unclear"] or "").strip(_QUOTES + " ")
        if piece["bracket"]:
            pieces.append(piece["bracket"])
        elif piece["key"] or piece["unclear"]:
            entry = json.dumps(f"{number} {key}") + ":"
            if piece["unopened"] is not None:
                pieces += [entry, "{"]
            elif piece["opens"] is not None:
                pieces.append(entry)
            else:
                pieces.append(entry + json.dumps(_value(key, piece["quoted"], piece["bare"])) + ",")
    return pieces


def _as_one_table(pieces: list[str]) -> str:
    """Leave out the outermost brackets, of which there may be none, too many or the wrong kind."""
    kept: list[str] = []
    closers: list[str] = []
    for piece, following in zip(pieces, [*pieces[1:], ""], strict=False):
        if piece in ("{", "["):
            is_inner = closers or (kept and kept[-1].endswith(":"))
            if is_inner and (piece == "{" or "]" in pieces):
                is_list = piece == "[" and following in ("{", "[")
                kept.append("[" if is_list else "{")
                closers.append("]" if is_list else "}")
        elif piece not in ("}", "]"):
            kept.append(piece)
        elif closers:
            kept.append(closers.pop())
    return "{" + " ".join(kept) + "}"


def _value(key: str, quoted: str | None, bare: str | None) -> object:
    is_free_text = spell_key(key) == "prize" or spell_key(key) not in DEFAULTS
    if quoted is None:
        text = (bare or "").strip()
        if re.fullmatch("true|false|null|0|[1-9][0-9]{0,8}", text.lower()):
            return json.loads(text.lower())
        if not text:
            return []  # which no setting takes
        return text.rstrip(_QUOTES) if is_free_text else text  # it may have lost its first quote
    try:
        text = json.loads(f'"{quoted}"', strict=False)
    except ValueError:
        text = quoted
    return text if is_free_text else text.strip(' ",;')


def _plain(tables: list[Any]) -> Document:
    """Make one table of these, without the keys' numbers. Of a repeated key, the later counts."""
    document: Document = {}
    for table in tables:
        for numbered, value in table.items() if isinstance(table, dict) else ():
            key = spell_key(numbered.partition(" ")[2])
            if isinstance(value, dict | list):
                value = _plain(value if isinstance(value, list) else [value])
            if key == "pins" and isinstance(earlier := document.get(key), dict):
                value = earlier | value if isinstance(value, dict) else earlier
            document[key] = value
    return document


def _sorted_out(document: Document, is_cut_off: bool) -> Document:
    """Move what is on the wrong side of a brace."""
    match list(document.items()):
        case [(key, dict() as inner)] if key not in DEFAULTS:  # as in `config = {...}`
            document = inner
    pins = document.get("pins", {})
    if isinstance(pins, dict):
        pins |= {key: document.pop(key) for key in list(document) if key in PINS}
        document |= {key: pins.pop(key) for key in list(pins) if is_cut_off and key in DEFAULTS}
        if pins:
            document["pins"] = pins
    return document
