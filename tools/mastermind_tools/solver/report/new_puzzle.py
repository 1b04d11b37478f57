"""A new puzzle, as a clue file or as JSON."""

import json
from collections.abc import Sequence

from mastermind_tools.solver.clues import Clue
from mastermind_tools.solver.reading import alphabets
from mastermind_tools.solver.report.cards import in_words
from mastermind_tools.solver.report.terminal import Terminal
from mastermind_tools.solver.report.text import describe
from mastermind_tools.solver.space import Space


def show_puzzle(space: Space, clues: Sequence[Clue], answer: str, seed: int) -> None:
    """`solve` takes the symbols and the rules from the first line."""
    terminal = Terminal(space)
    terminal.say(f"# Seed {seed}: {describe(space)}{', repeats allowed' * space.repeats}.")
    for clue in clues:
        terminal.say(terminal.clue(clue), f"  # {in_words(clue)}")
    terminal.say("# Answer: ", terminal.code(answer))


def puzzle_json(space: Space, clues: Sequence[Clue], answer: str, seed: int) -> str:
    fields = {
        "seed": seed,
        "symbols": alphabets.listed(space),
        "length": space.length,
        "clues": [str(alphabets.written_clue(space, clue)) for clue in clues],
        "answer": alphabets.written(space, answer),
    }
    return json.dumps(fields)
