"""`mastermind config`: the settings on a board."""

from collections.abc import Collection
from typing import Any

import click

from mastermind.config import HIDDEN, settings
from mastermind.config.validators import spell_key
from mastermind_tools.device import config_edit, terminal
from mastermind_tools.device.compatibility import check_runtime
from mastermind_tools.device.config_edit import Edit, flatten
from mastermind_tools.device.connection import connect
from mastermind_tools.device.install import is_foreign
from mastermind_tools.device.options import insist_on_yes, port_option, yes_option
from mastermind_tools.device.ports import find_port, open_console
from mastermind_tools.device.startup import start_module
from mastermind_tools.device.storage import Storage
from mastermind_tools.image.release import MAIN, SIGNATURE

FILE = "config.json"
_EDITS = {"set": config_edit.with_set, "unset": config_edit.with_unset}


@click.command(epilog=f"Settings: {', '.join(config_edit.KEYS)}.")
@click.argument("action", default="show", type=click.Choice(["show", *_EDITS]))
@click.argument("words", nargs=-1, metavar="[KEY[=VALUE]]...")
@port_option
@yes_option
def config(action: str, words: tuple[str, ...], port: str | None, yes: bool) -> None:
    """Show, set or unset a board's settings. A change restarts the module.

    \b
      mastermind config
      mastermind config set brightness=40 pins.query=7
      mastermind config unset brightness
    """
    if action == "show" and words:
        raise click.UsageError("show takes nothing after it.")
    if action != "show" and not words:
        example = "brightness=40" if action == "set" else "brightness"
        raise click.UsageError(f"Say what to {action}, as in: mastermind config {action} {example}")
    if action == "set":
        config_edit.check_assignments(words)

    port = find_port(port)
    if action == "show" and (answer := _ask_running_module(port)):
        _list(answer["values"], answer["given"], answer["faults"], [], _hidden(answer))
        return

    with connect(port) as connection:
        check_runtime(connection)
        storage = Storage(connection)
        main = storage.read(MAIN) or b""
        content = storage.read(FILE) or b"{}"
        if action in _EDITS:
            edit = _EDITS[action](content, words)
            if content != b"{}" and is_foreign(main) and not yes:
                insist_on_yes(f"The board holds another program, which may own {FILE}. Change it?")
            _save(storage, content, edit)
            content = edit.content
        _show(content, [word.partition("=")[0] for word in words])
        if main.startswith(SIGNATURE):
            start_module(connection)
        else:
            click.echo("The module is not on this board yet. Run `mastermind flash`.", err=True)


def _ask_running_module(port: str) -> dict[str, Any] | None:
    """Return its settings, with no harm to the game, or None if it cannot say."""
    with open_console(port) as opened:
        # Another program never answers, so the wait is shorter than the console's.
        module = terminal.Terminal(opened, terminal.ANSWER_WAIT_S / 4)
        if not module.is_running():
            return None
        answer = module.settings()
    if answer is None:
        click.echo("The module is too old to say, or in its self-test, so it restarts.", err=True)
    return answer


def _save(storage: Storage, old: bytes, edit: Edit) -> None:
    if edit.lossy:
        copy = storage.keep_copy(FILE, old)
        click.echo(f"{FILE} was not clean JSON. The board keeps it as {copy}.", err=True)
    if edit.content != old:
        storage.replace(FILE, edit.content)


def _show(content: bytes, only: list[str]) -> None:
    loaded = settings.load(content)
    _list(loaded.values, loaded.given, [str(fault) for fault in loaded.faults], only)


def _hidden(answer: dict[str, Any]) -> list[str]:
    """Release 1.1.0 gave no list, and hid only the secret."""
    only_the_secret = ["secret"] if answer["values"].get("secret") == HIDDEN else []
    return list(answer.get("hidden", only_the_secret))


def _list(
    in_force: dict[str, Any],
    given: Collection[str],
    faults: list[str],
    only: list[str],
    hidden: Collection[str] = (),
) -> None:
    """List the values that the module uses: all of them, or `only` those."""
    values = flatten(in_force)
    wanted = {spell_key(key) for key in only}
    # MicroPython's dictionaries keep no order.
    for key in dict.fromkeys([*config_edit.KEYS, *values]):
        if key in values and (not wanted or wanted & {key, key.partition(".")[0]}):
            value = values[key]
            line = f"{key}={str(value).lower() if isinstance(value, bool | None) else value}"
            if key in hidden:
                line = f"{key + '=' + HIDDEN:23} (set, but told only with game_master)"
            click.echo(line if key in [*given, *hidden] else f"{line:23} (default)")
    for fault in faults:
        click.echo(f"{FILE}: {fault}", err=True)
