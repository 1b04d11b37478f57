"""What the display says to a player who has no manual."""

from mastermind.game import PLAYING, Game

TYPE_CHECKING = False
if TYPE_CHECKING:
    from mastermind.controls import Controls

MENU = "Hold Reset for the menu"
_MENU_ALONE = (MENU,)
_GESTURES = ("Tap Query: next colour", "Tap Reset: next LED", "Hold Query to ask")
SHORT_GESTURES = ("Query: colour  Reset: LED", "Hold Query to ask")
_GESTURES_AND_MENU, _SHORT_GESTURES_AND_MENU = _GESTURES + (MENU,), SHORT_GESTURES + (MENU,)


def instructions(game: Game, controls: "Controls", has_menu: bool, room: int) -> tuple[str, ...]:
    """Return the lines for a display that has no answer to show yet, and room for so many."""
    if game.phase != PLAYING or game.result:
        return ()
    if not controls.two_button:
        return _MENU_ALONE if has_menu and not game.begun else ()
    if room < len(_GESTURES_AND_MENU):
        return _SHORT_GESTURES_AND_MENU if has_menu else SHORT_GESTURES
    return _GESTURES_AND_MENU if has_menu else _GESTURES


def how_to_play_again(controls: "Controls") -> str:
    """Return what a player can do about a solved game, or "" if nothing."""
    return "Hold Reset to play again" if controls.may_play_again() else ""
