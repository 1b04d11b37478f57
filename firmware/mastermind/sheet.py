"""A whole picture that a feature draws, and then shows."""

from mastermind.display.canvas import LINE, Canvas
from mastermind.drivers.oled import cut_tiles

TYPE_CHECKING = False
if TYPE_CHECKING:
    from mastermind.feature import Module


class Sheet(Canvas):
    def __init__(self, module: "Module") -> None:
        super().__init__(module.parts.oled.height)
        self._tiles = cut_tiles(memoryview(self.frame))
        self._module = module

    def show(self, with_badges: bool = False, lasting: bool = False) -> None:
        """Any badges take the last line. A `lasting` picture dims, but never goes dark."""
        self._module.screen.show_tiles(self._tiles, with_badges, lasting)

    def top_line(self) -> int:
        """Clear it, and spell the LEDs there if need be. Return the column that is free."""
        module = self._module
        self.clear(0, LINE)
        if module.screen.colorblind or module.controls.two_button:
            return self.spell_leds(module.game.leds, module.controls.selected())
        return 0
