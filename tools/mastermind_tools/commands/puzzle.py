"""`mastermind puzzle`: make a new clue puzzle."""

from pathlib import Path
from random import Random, randrange
from typing import Any

import click

from mastermind.colors import LETTERS
from mastermind_tools.solver.generator import make_puzzle, read_options
from mastermind_tools.solver.report.cards import page
from mastermind_tools.solver.report.new_puzzle import puzzle_json, show_puzzle


@click.command()
@click.option("--seed", type=click.IntRange(min=0), help="The same seed gives the same puzzle.")
@click.option("--answer", metavar="CODE", help="Make a puzzle for this code, like GYGM or 042.")
@click.option(
    "--symbols", help="Like colours, 1-6 or black,blue,brown.  [default: digits, or as the answer]"
)
@click.option(
    "--colors",
    "--colours",
    type=click.IntRange(2, len(LETTERS)),
    help=f"The module's setting: the first so many of {LETTERS}.",
)
@click.option("--length", type=click.IntRange(min=1), help="[default: 3 for digits, otherwise 4]")
@click.option("--no-leading-zero", is_flag=True, help="The code does not start with 0.")
@click.option("--no-repeats", is_flag=True, help="No symbol is in the code twice.")
@click.option("--cards", metavar="FILE", help="Also write clue cards to print, as an HTML page.")
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object.")
def puzzle(seed: int | None, cards: str | None, as_json: bool, **options: Any) -> None:
    """Make a puzzle with one answer and no redundant clue.

    The output is a clue file for `mastermind solve --file`. Its last line gives the answer.
    """
    space, answer = read_options(**options)
    if seed is None:
        seed = randrange(1_000_000_000)
    clues, answer = make_puzzle(space, Random(seed), answer)
    if cards is not None:
        Path(cards).write_text(page(space, clues, answer, seed), encoding="utf-8")
    if as_json:
        click.echo(puzzle_json(space, clues, answer, seed))
    else:
        show_puzzle(space, clues, answer, seed)
