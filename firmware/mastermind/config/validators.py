"""Validators for the table of settings.

Each is given a value as the user wrote it, and the settings in the rows above its own. It returns
the value in its proper type, or raises ValueError saying what would do.
"""

from mastermind.colors import CODE_LENGTH, list_colors, read_colors, spell
from mastermind.config.file import LIST, TABLE
from mastermind.links import LINKS
from mastermind.secret import is_fixed

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from typing import Any

    Values = dict[str, Any]
    Validator = Callable[[object, Values], object]

_MOST_DIGITS = 9
_LONGEST_PRIZE, _LONGEST_NAME = 16, 20


def _word(value: object) -> str:
    return str(value).strip().lower().replace("_", "-").replace(" ", "-")


def whole_number(value: object) -> int:
    """Return -1 for anything that is not one."""
    text = str(value).strip()
    if 0 < len(text) <= _MOST_DIGITS and not text.strip("0123456789"):
        return int(text)
    # Worked out on the digits, because the board's floats would round 50.000001 to 50.
    mantissa, has_power, power = text.lower().partition("e")
    whole, _, decimals = mantissa.partition(".")
    size = power[1:] if power[:1] in ("+", "-") else power
    if not whole or (whole + decimals + size).strip("0123456789"):
        return -1
    if has_power and not 0 < len(size) < 4:
        return -1
    point = max(0, len(whole) + int(power or "0"))
    digits = whole + decimals + "0" * point
    if digits[point:].strip("0"):
        return -1
    digits = digits[:point].lstrip("0") or "0"
    return int(digits) if len(digits) <= _MOST_DIGITS else -1


def switch(value: object, above: "Values") -> bool:
    if isinstance(value, bool):
        return value
    word = _word(value)
    if word in ("true", "yes", "on") or whole_number(value) == 1:
        return True
    if word in ("false", "no", "off") or whole_number(value) == 0:
        return False
    raise ValueError("true or false")


def one_of(choices: "Sequence[str]") -> "Validator":
    def validate(value: object, above: "Values") -> str:
        word = _word(value)
        if word not in choices:
            raise ValueError(" or ".join(choices))
        return word

    return validate


def between(lowest: int, highest: int, unit: str = "") -> "Validator":
    def validate(value: object, above: "Values") -> int:
        number = whole_number(str(value).strip().lower().rstrip(unit))
        if not lowest <= number <= highest:
            raise ValueError(f"{lowest} to {highest}")
        return number

    return validate


def link_address(value: object, above: "Values") -> object:
    return between(*LINKS[above["link"]].addresses)(value, above)


def led_order(value: object, above: "Values") -> str:
    order = _word(value).upper()
    if "".join(sorted(order)) not in ("BGR", "BGRW"):
        raise ValueError("GRB or GBR or RGB or RBG or BRG or BGR, with a W for RGBW LEDs")
    return order


def secret(value: object, above: "Values") -> str:
    if not is_fixed(_word(value)):
        return _word(value)
    try:
        code = read_colors(str(value), above["colors"])
    except ValueError:
        code = b""
    if len(code) != CODE_LENGTH:
        raise ValueError("random, player, or four of " + list_colors(above["colors"]))
    return spell(code)


def _optional_text(value: object) -> str:
    return "" if _word(value) == "none" else str(value).strip()


def prize(value: object, above: "Values") -> str | None:
    text = _optional_text(value)
    printable = all(" " <= character <= "~" for character in text)
    is_text = not isinstance(value, (bool, list, dict)) and value not in (TABLE, LIST)
    if not is_text or len(text) > _LONGEST_PRIZE or not printable:
        raise ValueError(f"none, or up to {_LONGEST_PRIZE} printable ASCII characters")
    return text or None


def name(value: object, above: "Values") -> str | None:
    text = _optional_text(value).lower()
    if len(text) > _LONGEST_NAME or text.strip("abcdefghijklmnopqrstuvwxyz0123456789_-"):
        raise ValueError(f"none, or up to {_LONGEST_NAME} of a-z 0-9 _ -")
    return text or None


def pin_table(value: object, above: "Values") -> object:
    if not isinstance(value, dict):
        raise ValueError('{"query": 14}')
    return value
