"""The menu on the module itself: its keys, its pictures, and the saving of config.json."""

from mastermind import PassingImports, storage
from mastermind.controls import QUERY, RESET
from mastermind.drivers.oled import WIDTH
from mastermind.sheet import LINE, Sheet, width_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from mastermind.feature import Module

SAVE_MS, CLOSE_MS = 1000, 30_000
_FILE, _DRAFT = "config.json", "config.part"
_OFFERED, _OPEN, _SAVING, _FAILED = range(4)


def offer(module: "Module", changed: "Callable[[bool], None]") -> "Menu | None":
    """A faulty setting may have been meant to take the menu away, so then there is none."""
    if all(fault.startswith("unknown key") for fault in module.faults):
        return Menu(module, changed)
    module.say("menu: none until the faults in config.json are mended")
    return None


def _write(changes: "dict[str, Any]") -> None:
    raise ValueError("the menu cannot save yet")


def _cause(error: Exception) -> str:
    if isinstance(error, MemoryError):
        return "memory is short; remove the unknown keys from config.json"
    return storage.explain(error) if isinstance(error, OSError) else str(error)


class Menu:
    """Begins as an offer, while Reset is still down. `changed` is told if it opens or ends."""

    def __init__(self, module: "Module", changed: "Callable[[bool], None]") -> None:
        with PassingImports():
            from mastermind.menu_entries import Entries

        self._module = module
        self._changed = changed
        self._entries = Entries(module.settings)
        self._sheet = Sheet(module)
        self._stage = _OFFERED
        self._idle_ms = 0
        self._query_ms = -1  # while Query is down

    def advance(self, ms: int) -> None:
        self._idle_ms += ms
        if self._idle_ms >= CLOSE_MS:
            self._close()
        elif self._query_ms >= 0:
            self._query_ms += ms
            if self._query_ms >= SAVE_MS:
                self._query_ms = -1
                self._stage = _SAVING
                self._module.react(click=True)

    def press(self, key: int) -> bool:
        """Return whether the press was the menu's."""
        stage = self._stage
        self._idle_ms = 0
        if stage in (_OFFERED, _FAILED):
            self._close()
        elif stage == _OPEN and key == QUERY:
            self._query_ms = 0
        elif stage == _OPEN and key == RESET:
            self._entries.next_entry()
            self._module.react(click=True)
        return stage != _OFFERED

    def release(self, key: int) -> None:
        if self._stage == _OFFERED and key == RESET:
            self._stage, self._idle_ms = _OPEN, 0
            self._module.controls.drop_holds()
            self._module.say("menu: open")
            self._changed(True)
        elif key == QUERY and self._query_ms >= 0:
            self._query_ms = -1
            self._entries.next_value()
            self._module.react(click=True)

    def work(self) -> bool:
        if self._stage != _SAVING:
            return False
        module = self._module
        try:
            if changes := self._entries.changes():
                _write(changes)
        except (OSError, ValueError, MemoryError) as error:
            storage.remove(_DRAFT)
            module.say("menu: not saved, " + _cause(error))
            self._stage = _FAILED
            module.react()
            return True
        if self._entries.clears_scores():
            storage.remove(storage.FOLDER + "/scores.json")
        module.parts.console.say("menu: saved")
        module.start_again()
        return True

    def draw(self) -> bool:
        sheet = self._sheet
        if self._stage == _OFFERED:
            sheet.message("Let go", "to open the menu")
        elif self._stage == _SAVING:
            sheet.message("Saving")
        elif self._stage == _FAILED:
            sheet.message("Not saved", "The USB console says why")
        else:
            self._draw_entry()
        sheet.show()
        return True

    def _draw_entry(self) -> None:
        sheet = self._sheet
        title, place, value = self._entries.shown()
        sheet.clear()
        sheet.write(title, 0, 0)
        sheet.write(place, WIDTH - width_of(place), 0)
        if sheet.height < 64:
            sheet.centre("> " + value, LINE)
        else:
            sheet.canvas.hline(0, LINE + 1, WIDTH, 1)
            sheet.centre(value, 2 * LINE + 3, 2)
            sheet.canvas.hline(0, 6 * LINE - 3, WIDTH, 1)
        sheet.centre("Reset: next  Query: change", sheet.height - 2 * LINE)
        sheet.centre("Hold Query: save and play", sheet.height - LINE)

    def _close(self) -> None:
        if self._stage != _OFFERED:
            self._module.say("menu: closed")
        self._changed(False)
