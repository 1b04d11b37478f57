"""What stands on the display after a game: the pages that features offer, which Query turns."""

from mastermind.controls import QUERY
from mastermind.feature import Feature, Module
from mastermind.game import PLAYING, REVEALED, REVEALING, SOLVED, STRUCK
from mastermind.sheet import Sheet

TYPE_CHECKING = False
if TYPE_CHECKING:
    from mastermind.feature import Page


class AfterGame(Feature):
    def __init__(self, module: Module) -> None:
        super().__init__(module)
        self._sheet = Sheet(module)
        self._pages: list[Page | None] = []  # None is the game's own view
        self._at = 0
        self._ended_in = ""  # the phase

    def hear(self, events: list[int]) -> None:
        phase = self.game.phase
        if phase in (SOLVED, REVEALING):
            if phase != self._ended_in or REVEALED in events:
                self._collect()
        elif STRUCK in events:  # a lost game's pages outlast it, until a press
            self._pages = [page for page in self._pages if page]
        else:
            self._pages = []
        self._ended_in = phase
        self._prompt()

    def press(self, key: int) -> bool:
        if not self._pages or self.game.phase == REVEALING:
            return False
        if self.game.phase == SOLVED:
            self._at = (self._at + (key == QUERY)) % len(self._pages)
            return False
        self._at += 1
        if key != QUERY or self._at == len(self._pages):
            self._pages = []
        self._prompt()
        return True

    def draw(self) -> bool:
        page = self._pages[self._at] if self._pages and self.game.phase != REVEALING else None
        if page:
            self._sheet.clear()
            page(self._sheet)
            self._sheet.show(with_badges=True)
        return bool(page)

    def _collect(self) -> None:
        ended = self.game.copy()
        self._pages, self._at = [], 0
        for feature in self.module.features:
            if feature.layer == "behind" and not self._pages:
                self._pages.append(None)
            self._pages += feature.pages(ended)

    def _prompt(self) -> None:
        module, phase = self.module, self.game.phase
        module.prompt = ""
        if phase == SOLVED and len(self._pages) > 1:
            again = module.controls.may_play_again()
            module.prompt = "Query: more  Hold Reset: new" if again else "Press Query for more"
        elif phase == PLAYING and self._pages:
            more = self._at + 1 < len(self._pages)
            module.prompt = "Query: more  Reset: play" if more else "Press a key to play"
