"""The clue file and the prior file."""

import math
import re
from collections.abc import Sequence
from functools import cache, partial

import click

from mastermind_tools.errors import UserError
from mastermind_tools.solver.bayes import Belief
from mastermind_tools.solver.reading import alphabets, phrases, prose, rules
from mastermind_tools.solver.reading.lines import Lines
from mastermind_tools.solver.reading.notation import parse_code, separate_clues
from mastermind_tools.solver.reading.tables import read_lines, read_rows
from mastermind_tools.solver.reading.words import GAP, Entry, quoted, words
from mastermind_tools.solver.space import Space

_CODE_NAMES = "guess|guesses|code|codes|query|clue|candidate|secret|combination|attempt|colou?rs$"
CLUE_COLUMNS = {"guess": _CODE_NAMES, "exact": phrases.EXACT, "misplaced": phrases.MISPLACED}
PRIOR_COLUMNS = {"code": _CODE_NAMES, "weight": "weights?|prior|probability|chance"}
_MOST_CLUE_MEGABYTES = 2
_MOST_PRIOR_MEGABYTES = 32  # a million codes, with room to spare
_MOST_NAMED = 10  # of the lines passed over

# A comma is a decimal comma only when something else separates the weight from the code.
_DECIMAL_COMMA = re.compile(r"""(.*[\s;=|"])(-?\d+,\d+(?:e[-+]?\d+)?\s*%?)""", re.I)
# Likewise for thousands, in the forms that cannot be mistaken: 1,250.5 and 1.250,5 and 1 250.
_THOUSANDS = re.compile(r"""(.*[\t;=|"] *)([1-9]\d{0,2}([,. '])\d{3}(?:\3\d{3})*)([.,]\d+)?""")
_LAST_WORD = re.compile(rf"(.*){GAP}((?:(?!{GAP}).)+(?<!%)\s*%?)")


def read_clues(
    path: str, symbols: str | None, names: Sequence[str]
) -> tuple[list[Entry], dict[str, Entry]]:
    """Return a file's clues, still to be read, and the options that its rules in words give."""
    lines, kinds = read_lines(path, _MOST_CLUE_MEGABYTES), Lines(symbols, names)
    regroup = partial(prose.regroup, kinds)
    rows, others = read_rows(lines, CLUE_COLUMNS, kinds.may_hold_clue, regroup, kinds.may_be_title)
    stated = {option: line for line in others for option in rules.options_in(line)}
    _name_passed_over([line for line in others if line not in stated.values()])
    separate = cache(separate_clues)
    return [Entry(text, row.label) for row in rows for text in separate(row.text) or [""]], stated


def _name_passed_over(lines: list[Entry]) -> None:
    for line in lines[:_MOST_NAMED]:
        click.echo(f"Passed over {line.label}", err=True)
    if more := lines[_MOST_NAMED:]:
        click.echo(f"Passed over {len(more):,} more.", err=True)


def read_weights(path: str, symbols: str | None, names: Sequence[str]) -> list[tuple[Entry, float]]:
    """Return each row's code, still to be read, and its weight."""
    lines = read_lines(path, _MOST_PRIOR_MEGABYTES)
    rows, others = read_rows(lines, PRIOR_COLUMNS, Lines(symbols, names).may_hold_weight)
    _name_passed_over(others)
    weights = [_divide_weight(row) for row in rows]
    if not any(weight for _, weight in weights):
        raise UserError(f"{path} gives no code a weight above zero. Write lines like 042 0.75.")
    return weights


def parse_prior(weights: Sequence[tuple[Entry, float]], space: Space) -> Belief:
    listed: dict[str, float] = {}
    for entry, weight in weights:
        code = parse_code(entry, space)
        shown = alphabets.written(space, code)
        if code in listed:
            raise entry.error(f"{shown} is listed twice. Keep one line, with its whole weight.")
        if weight and (option := space.option_against(code)):
            raise entry.error(f"{option} rules out {shown}. Drop the line or the option.")
        listed[code] = weight
    return Belief.of(space, listed)


def parse_amount(entry: Entry) -> float:
    """Read a number that is not negative: 0.75, 0,75, 75% or 3/4."""
    text = entry.text.strip()
    if re.fullmatch(r"[1-9]\d{0,2},\d{3}", text):
        whole, decimal = text.replace(",", ""), text.replace(",", ".")
        raise entry.error(f"{text} may mean {whole} or {decimal}. Write the one you mean.")
    top, slash, bottom = text.removesuffix("%").replace(",", ".").partition("/")
    try:
        amount = float(top) / float(bottom if slash else 1) / (100 if text.endswith("%") else 1)
    except (ValueError, ZeroDivisionError):
        amount = math.nan
    if not 0 <= amount < math.inf:
        raise entry.error(
            f"{quoted(text)} is not a number of zero or more. Write one like 0.75, 75% or 3/4."
        )
    return amount


def _divide_weight(row: Entry) -> tuple[Entry, float]:
    text = re.sub(f"{GAP}+$", "", row.text)
    grouped = _THOUSANDS.fullmatch(text)
    if grouped and not re.fullmatch(r"\d+[.,]\d+", text[grouped.end(1) :]):
        text = grouped[1] + grouped[2].replace(grouped[3], "") + (grouped[4] or "")
    found = _DECIMAL_COMMA.fullmatch(text) or _LAST_WORD.fullmatch(text)
    if not found or not words(found[1]):
        raise row.error("a line needs a code and its weight. Write it like 042 0.75.")
    return row._replace(text=found[1]), parse_amount(row._replace(text=found[2]))
