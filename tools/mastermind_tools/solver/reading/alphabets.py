"""A puzzle's symbols: characters, or names such as black, blue and brown.

Inside the solver a symbol is always one character. A name has its initial, unless that is shared.
"""

import re
from collections.abc import Iterable, Sequence
from itertools import pairwise

from mastermind.colors import CHANNELS, LETTERS, NAMES
from mastermind_tools.solver.clues import Clue
from mastermind_tools.solver.reading.words import Entry, quoted, words
from mastermind_tools.solver.space import DIGITS, Space

COLOR_LETTERS = dict(zip(map(str.upper, NAMES), LETTERS, strict=True))
NAMED_SYMBOLS = {"DIGITS": DIGITS, "COLORS": LETTERS, "COLOURS": LETTERS}
COLORS = {
    name: "#" + "".join("ff" if lit else "00" for lit in channels)
    for name, channels in zip(NAMES, CHANNELS, strict=True)
} | {
    "black": "#000000",
    "brown": "#8b4513",
    "cyan": "#00ffff",
    "gold": "#ffd700",
    "gray": "#a0a0a0",
    "grey": "#a0a0a0",
    "indigo": "#4b0082",
    "lime": "#b0ff30",
    "navy": "#000080",
    "orange": "#ff9000",
    "pink": "#ffb0cb",
    "purple": "#800080",
    "silver": "#c0c0c0",
    "teal": "#007070",
    "turquoise": "#40e0d0",
    "violet": "#9400d3",
}
_RANGE = re.compile(r"[0-9]-[0-9]|[A-Z]-[A-Z]")
_NUMBERS = re.compile(r"([0-9]{1,2})-([1-9][0-9])")
_UNTYPED = 0xE000  # private-use characters, for names that have no initial of their own


def parse(text: str) -> tuple[str, tuple[str, ...]]:
    """Read --symbols. Return a character for each symbol, and their names if they have any."""
    entry = Entry(text, f"--symbols {quoted(text)}")
    found = words(text)
    numbers = any(map(_NUMBERS.fullmatch, found))
    letters = re.fullmatch("[^AEIOUa-z0-9]*", text, re.A) and text.isascii()  # such as RGB CMY
    if numbers or (len(found) > 1 and not letters and not all(map(_is_characters, found))):
        names = _names(entry)
        symbols = _initials(names)
    else:
        symbols = _characters(entry)
        names = tuple(word.lower() for word in found if word in COLOR_LETTERS)
    if len(symbols) < 2:
        raise entry.error("a code needs a choice of two symbols or more. List them, like ABCDEF.")
    return symbols, names if len(names) == len(symbols) else ()


def _is_characters(word: str) -> bool:
    """Tell A, ABC, A-F, digits and the module's colours from the words that are names."""
    run = all(ord(after) == ord(before) + 1 for before, after in pairwise(word))
    return run or word in COLOR_LETTERS | NAMED_SYMBOLS or not _RANGE.sub("", word)


def _expand(word: str) -> str:
    word = NAMED_SYMBOLS.get(word, COLOR_LETTERS.get(word, word))
    return _RANGE.sub(
        lambda span: "".join(map(chr, range(ord(span[0][0]), ord(span[0][2]) + 1))) or span[0], word
    )


def _characters(entry: Entry) -> str:
    symbols = _expand("".join(map(_expand, words(entry.text))))
    for symbol in symbols:
        if symbol in "?#-/" or not symbol.isprintable():
            raise entry.error(f"{symbol!r} cannot be a symbol. Use letters, digits, 1-6 or A-F.")
        if symbols.count(symbol) > 1:
            raise entry.error(f"{symbol} is there twice. List it once, in either case.")
    return symbols


def _names(entry: Entry) -> tuple[str, ...]:
    """Commas separate the names if there are any, so that light blue may be one name."""
    names: list[str] = []
    for name in re.split("[,;]" if re.search("[,;]", entry.text) else r"\s", entry.text):
        name = " ".join(name.split())
        if NAMED_SYMBOLS.get(name.upper()) == LETTERS:
            names += NAMES
        elif span := _NUMBERS.fullmatch(name):
            names += map(str, range(int(span[1]), int(span[2]) + 1))
        elif name.upper() in NAMED_SYMBOLS or _RANGE.fullmatch(name.upper()):
            names += _expand(name.upper())
        elif name:
            names.append(name)
    keys = list(map(_key, names))
    for name, key in zip(names, keys, strict=True):
        if not key or re.search("[?#=:]|//", name) or not name.isprintable():
            raise entry.error(f"{quoted(name)} cannot be a name. Leave out ? # = : and //.")
        if keys.count(key) > 1:
            raise entry.error(f"{name} is there twice. List it once.")
    return tuple(names)


def _key(text: str) -> str:
    return " ".join(words(re.sub("[-/_]", " ", text)))


def _initials(names: Sequence[str]) -> str:
    keys = list(map(_key, names))
    firsts = [key[0] for key in keys]
    own = [len(key) == 1 or (key[0].isalpha() and firsts.count(key[0]) == 1) for key in keys]
    return "".join(first if own[at] else chr(_UNTYPED + at) for at, first in enumerate(firsts))


def spell_names(entry: Entry, symbols: str, names: Sequence[str]) -> str:
    """Return a code that is written in names, or in initials that no two names share."""
    known = dict(zip(map(_key, names), symbols, strict=True))
    longest_first = "|".join(map(re.escape, sorted(known, key=len, reverse=True)))
    parts = re.findall(rf"(?:{longest_first})(?!\S)|\S+", _key(entry.text))
    for part in parts:
        initials = len(parts) == 1 or len(part) == 1
        if part not in known and not (initials and set(part) <= set(symbols)):
            raise entry.error(
                f"unknown symbol in {quoted(part)}; the symbols are {', '.join(names)}. Write "
                "their names, or initials that no two of them share."
            )
    return "".join(known.get(part, part) for part in parts)


def named_colors(codes: Iterable[str]) -> list[str]:
    """Return the colours that some codes name, in the order in which they come."""
    found = (word for code in codes for word in re.findall("[a-z]+", code.lower()))
    return [word for word in dict.fromkeys(found) if word in COLORS]


def other_colors(codes: Iterable[str], symbols: str = "") -> list[str]:
    """Return the named colours that the module lacks. GOLD is none if its letters are symbols."""
    found = named_colors(codes)
    return [name for name in found if name not in NAMES and not set(name.upper()) <= set(symbols)]


def by_name(names: Sequence[str]) -> bool:
    """Tell whether codes are written in names. The module's own colours keep their letters."""
    return not set(names) <= set(NAMES)


def labels(space: Space) -> dict[str, str]:
    return dict(
        zip(space.symbols, space.names if by_name(space.names) else space.symbols, strict=True)
    )


def written(space: Space, code: str) -> str:
    return " ".join(map(labels(space).__getitem__, code)) if by_name(space.names) else code


def written_clue(space: Space, clue: Clue) -> Clue:
    return clue._replace(guess=written(space, clue.guess))


def listed(space: Space) -> str:
    """Return the symbols as --symbols takes them."""
    return ",".join(space.names) if by_name(space.names) else space.symbols


def names_of(space: Space) -> dict[str, str]:
    """Return the names of the symbols that have one. The module's letters stand for its colours."""
    if not space.names and set(space.symbols) <= set(LETTERS):
        return {letter: NAMES[LETTERS.index(letter)] for letter in space.symbols}
    return dict(zip(space.symbols, space.names, strict=False))


def colors_of(space: Space) -> dict[str, str]:
    names = {symbol: name.lower() for symbol, name in names_of(space).items()}
    return {symbol: COLORS[name] for symbol, name in names.items() if name in COLORS}


def ink_on(color: str) -> str:
    """Return black or white, whichever reads better on a colour."""
    red, green, _ = bytes.fromhex(color[1:])
    return "#000000" if red + 2 * green >= 255 and max(red, green) > 150 else "#ffffff"
