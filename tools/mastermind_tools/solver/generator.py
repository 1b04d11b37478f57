"""Making new puzzles."""

from random import Random

from mastermind.colors import CODE_LENGTH, LETTERS
from mastermind.scoring import score
from mastermind_tools.errors import UserError
from mastermind_tools.solver.clues import Clue
from mastermind_tools.solver.deduction import deduce
from mastermind_tools.solver.reading import alphabets
from mastermind_tools.solver.reading.notation import parse_code, symbols_and_length
from mastermind_tools.solver.reading.words import Entry, quoted
from mastermind_tools.solver.scoring import fits
from mastermind_tools.solver.space import DIGITS, Codes, Space

LOCK_LENGTH = 3


def read_options(
    answer: str | None,
    symbols: str | None,
    colors: int | None,
    length: int | None,
    no_leading_zero: bool,
    no_repeats: bool,
) -> tuple[Space, str | None]:
    """Return the codes that the options of `puzzle` allow, and the answer if they give one."""
    if colors is not None:
        if symbols is not None:
            raise UserError("--colors and --symbols both choose the symbols. Give only one.")
        symbols = LETTERS[:colors]
    symbols, names = (None, ()) if symbols is None else alphabets.parse(symbols)
    if answer is None:
        symbols = symbols or DIGITS
        length = length or (LOCK_LENGTH if symbols == DIGITS else CODE_LENGTH)
        space = Space(symbols, length, not no_leading_zero, not no_repeats, names)
    else:
        entry = Entry(answer, f"--answer {quoted(answer)}")
        if colors is not None:
            _check_colors(entry, colors)
        symbols, shown = symbols_and_length(entry, symbols, names)
        space = Space(symbols, length or shown, not no_leading_zero, not no_repeats, names)
        answer = parse_code(entry, space)
        if option := space.option_against(answer):
            raise entry.error(f"{option} rules it out. Choose another code, or drop the option.")
    if space.size == 1:
        raise UserError("Only one code is possible, so there is no puzzle. Raise --length.")
    return space, answer


def _check_colors(answer: Entry, colors: int) -> None:
    code = parse_code(answer, Space(*symbols_and_length(answer, LETTERS, ())))
    if (needed := 1 + max(map(LETTERS.index, code))) > colors:
        raise answer.error(
            f"--colors {colors} allows only {LETTERS[:colors]}. Choose a code in those colours, "
            f"or set colors to {needed} or more, here and on the module."
        )


def make_puzzle(space: Space, random: Random, answer: str | None = None) -> tuple[list[Clue], str]:
    """Return clues and their only answer. Every clue is needed, and none guesses the answer."""

    def draw(codes: Codes) -> str:
        return space.spell(codes[random.randrange(len(codes))])

    codes = space.codes()
    secret = answer or draw(codes)
    wrong = rivals = codes[codes != space.number(secret)]
    clues: list[Clue] = []
    stuck = False
    while len(rivals):
        # Guesses from anywhere give less away. A rival always rules out at least itself.
        guess = draw(rivals if stuck else wrong)
        clues.append(Clue(guess, *score(secret, guess)))
        fitting = fits(space, clues[-1], rivals)
        rivals, stuck = rivals[fitting], bool(fitting.all())
    return deduce(space, clues).sufficient, secret
