"""Validators for the table of settings.

Each is given a value as the user wrote it, and the settings in the rows above its own. It returns
the value in its proper type, or raises ValueError saying what would do.
"""

from mastermind.colors import CODE_LENGTH, list_colors, read_colors, spell
from mastermind.config import is_fixed
from mastermind.links import LINKS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from typing import Any

    Values = dict[str, Any]
    Validator = Callable[[object, Values], object]

_MOST_DIGITS = 9
_LONGEST_PRIZE, _LONGEST_NAME, _LONGEST_SECRET = 16, 20, 100


def spell_key(key: object) -> str:
    """Return a key as the table of settings spells it."""
    return str(key).strip().lower().replace("-", "_").replace(" ", "_").replace("colour", "color")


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
        code = read_colors(str(value)[:_LONGEST_SECRET], above["colors"])
    except ValueError:
        code = b""
    if len(code) != CODE_LENGTH or len(str(value)) > _LONGEST_SECRET:
        raise ValueError("random, player, or four of " + list_colors(above["colors"]))
    return spell(code)


def _optional_text(value: object) -> str:
    return "" if _word(value) == "none" else str(value).strip()


def _is_text(value: object) -> bool:
    return type(value) in (str, int) and all(" " <= letter <= "~" for letter in str(value).strip())


def prize(value: object, above: "Values") -> str | None:
    text = _optional_text(value)
    if len(text) > _LONGEST_PRIZE or not (value is None or _is_text(value)):
        raise ValueError(f"none, or up to {_LONGEST_PRIZE} printable ASCII characters")
    return text or None


def name(value: object, above: "Values") -> str | None:
    text = _optional_text(value).lower()
    if len(text) > _LONGEST_NAME or text.strip("abcdefghijklmnopqrstuvwxyz0123456789_-"):
        raise ValueError(f"none, or up to {_LONGEST_NAME} of a-z 0-9 _ -")
    return text or None


def pin_table(value: object, above: "Values") -> object:
    if not isinstance(value, dict):
        raise ValueError('a table such as {"query": 14}')
    return value


def like(default: object) -> "Validator":
    """Return the validator for a plug-in's setting, which goes by the type of its default."""
    return switch if isinstance(default, bool) else _integer if isinstance(default, int) else _text


def _integer(value: object, above: "Values") -> int:
    text = str(value).strip()
    sign = -1 if text.startswith("-") else 1
    number = whole_number(text[1:] if sign < 0 else text)
    if number < 0:
        raise ValueError(f"a whole number of up to {_MOST_DIGITS} digits")
    return sign * number


def _text(value: object, above: "Values") -> str:
    if not _is_text(value):
        raise ValueError("printable ASCII characters")
    return str(value)
