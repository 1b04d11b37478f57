"""Settings given on the command line, as KEY=VALUE or as a file."""

import json
from collections.abc import Iterable
from typing import Any, BinaryIO

from mastermind.config.validators import spell_key
from mastermind_tools.errors import UserError
from mastermind_tools.mending import MOST_BYTES


def apply(config: dict[str, Any], assignments: Iterable[str]) -> dict[str, Any]:
    """Return `config` with the assignments made. Judging the values is the firmware's job."""
    config = {spell_key(key): value for key, value in config.items()}
    for assignment in assignments:
        path, equals, text = assignment.partition("=")
        if not equals or not path.strip():
            raise UserError(
                f'"{assignment}" is not KEY=VALUE. Write it like brightness=40 or pins.query=7.'
            )
        value = _value(_plain_digits(assignment, text))
        key, dot, pin = spell_key(path).partition(".")
        if key == "pins" and dot:
            pins = config.get("pins")
            others = pins.items() if isinstance(pins, dict) else ()
            config["pins"] = {spell_key(name): gpio for name, gpio in others} | {pin: value}
        else:
            config[spell_key(path)] = value
    return config


def read_config(file: BinaryIO) -> bytes:
    """Return as much of a config.json as can be mended, and enough to see that it is too long."""
    try:
        return file.read(MOST_BYTES + 1)
    except OSError as error:
        name = getattr(file, "name", "<stdin>")
        raise UserError(f"Cannot read {name}: {error.strerror}. Give a settings file.") from None


def _plain_digits(assignment: str, text: str) -> str:
    """Spell other scripts' digits as 0 to 9, and refuse signs that only look like a number."""
    for sign in text:
        if sign.isnumeric() and not sign.isdecimal():
            raise UserError(f'"{assignment}" has "{sign}", which is no digit. Use 0 to 9.')
    return "".join(str(int(sign)) if sign.isdecimal() else sign for sign in text)


def _value(text: str) -> Any:
    """Whatever a file cannot hold as JSON, such as NaN or a huge number, stays text."""
    try:
        value = json.loads(text, object_pairs_hook=_without_repeats)
        json.dumps(value, allow_nan=False, indent=2)
    except (ValueError, RecursionError):
        return text.strip()
    # A prize of 1.50 must not become 1.5.
    return text.strip() if isinstance(value, float) or text.strip() == "-0" else value


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    if len({spell_key(key) for key, _ in pairs}) < len(pairs):
        raise ValueError("a key is repeated")
    return dict(pairs)
