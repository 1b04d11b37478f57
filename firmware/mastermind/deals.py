"""Where a game's secret comes from. A deal yields None while it is busy, and then what it dealt."""

from mastermind.colors import CODE_LENGTH, LETTERS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator, Sequence

    Clue = tuple[bytes, int, int]  # a guess, exact, misplaced
    Dealt = tuple[bytes, int, Sequence[Clue]]  # the secret, the number of colours, ready-made clues
    Deal = Callable[[], Iterator[Dealt | None]]

_DRAWS = 1 << 16


def draw_secret(entropy: "Callable[[int], bytes]", colors: int = len(LETTERS)) -> bytes:
    """Return four of the first `colors`, each code equally likely. `entropy` is as `os.urandom`."""
    codes = colors**CODE_LENGTH
    fair_draws = _DRAWS - _DRAWS % codes  # whole runs through the codes
    while True:
        draw = int.from_bytes(entropy(2), "big")
        if draw < fair_draws:
            high, low = divmod(draw % codes, colors * colors)
            return bytes((low % colors, low // colors, high % colors, high // colors))


def random_deal(entropy: "Callable[[int], bytes]", colors: int) -> "Deal":
    return lambda: iter([(draw_secret(entropy, colors), colors, ())])


def fixed_deal(secret: bytes, colors: int) -> "Deal":
    """With b"", the first query of each game chooses its secret."""
    return lambda: iter([(secret, colors, ())])
