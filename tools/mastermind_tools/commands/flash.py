"""`mastermind flash`: put the firmware on a Pico, whatever state it is in."""

from collections.abc import Iterable
from pathlib import Path

import click
from rich.progress import track

from mastermind import VERSION
from mastermind_tools.device import board_edits, bootsel, plain_install, ports
from mastermind_tools.device.bootsel import Drive
from mastermind_tools.device.compatibility import check_runtime
from mastermind_tools.device.connection import connect
from mastermind_tools.device.install import install, is_foreign
from mastermind_tools.device.options import insist_on_yes, port_option, yes_option
from mastermind_tools.device.startup import start_module
from mastermind_tools.device.storage import Storage
from mastermind_tools.errors import UserError
from mastermind_tools.image.download import official_runtime
from mastermind_tools.image.models import MODELS, board_named_in
from mastermind_tools.image.release import MAIN, installed_files
from mastermind_tools.image.runtime import read_runtime


@click.command()
@port_option
@click.option(
    "--drive",
    "drive_path",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    help="Where a Pico in BOOTSEL mode is mounted.  [default: found by itself]",
)
@click.option(
    "--board",
    type=click.Choice(list(MODELS), case_sensitive=False),
    help="Which MicroPython a Pico in BOOTSEL mode gets.  [default: the one without W]",
)
@click.option(
    "--runtime",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    help="A MicroPython .uf2 for a Pico in BOOTSEL mode, instead of a download.",
)
@click.option(
    "--source", is_flag=True, help="Install plain .py files, to edit with Thonny or mpremote."
)
@yes_option
def flash(
    port: str | None,
    drive_path: Path | None,
    board: str | None,
    runtime: Path | None,
    yes: bool,
    source: bool = False,
) -> None:
    """Put the firmware on a Pico and start it. The settings and a remembered game are kept."""
    packed = installed_files()  # also with --source, since it finds syntax errors
    target = _find_target(port, drive_path)
    if isinstance(target, Drive):
        target = _load_micropython(target, port, board, runtime, yes)
    elif board or runtime:
        click.echo("The board is not in BOOTSEL mode, so it keeps the MicroPython that it has.")

    with connect(target) as connection:
        description = check_runtime(connection)
        click.echo(f"{target}: {description}")
        count = _install(Storage(connection), packed, source, yes)
        click.echo(f"Verified {count} files. Restarting.")
        click.echo(start_module(connection))
    click.echo(f"Mastermind Restricted {VERSION} is running.")
    if board_named_in(description) is None:
        click.echo("This is no Pico, so its pins may differ: see `board` in docs/settings.md.")


def _install(storage: Storage, packed: dict[str, bytes], source: bool, yes: bool) -> int:
    """Ask what has to be asked, install one layout, clear the other, and count the files."""
    old_main = storage.read(MAIN)
    plain = plain_install.source_files()
    on_board = plain_install.Sources(storage, plain, old_main)
    if is_foreign(old_main) and not yes:
        insist_on_yes("The board holds another program. Replace its main.py, keeping a copy?")
    if edited := on_board.edited(installing=source):
        board_edits.give_up(storage, edited, yes)
    if old_main and is_foreign(old_main):
        click.echo(f"The other program is kept as {storage.keep_copy(MAIN, old_main)}.")
    if "boot.py" in storage.names():
        click.echo("The board's boot.py is not ours. It stays, and runs before the module.")

    if source:
        on_board.install(packed, _with_progress)
        return len(plain)
    install(storage, packed, old_main, _with_progress)
    on_board.remove()
    return len(packed)


def _find_target(port: str | None, drive_path: Path | None) -> str | Drive:
    if drive_path is not None:
        if drive := bootsel.drive_at(drive_path):
            return drive
        raise UserError(
            f"{drive_path} is not a Pico in BOOTSEL mode. "
            "Hold BOOTSEL while you plug it in, and name the drive that appears."
        )
    if port is not None:
        return port
    found: list[str | Drive] = [*ports.pico_ports(), *bootsel.find_drives()]
    if len(found) > 1:
        choices = (
            f'  --drive "{each.path}"' if isinstance(each, Drive) else ports.port_choices([each])[0]
            for each in found
        )
        raise UserError(
            "Several boards were found. Unplug the others, or choose one:\n" + "\n".join(choices)
        )
    if found:
        return found[0]
    if disks := bootsel.unmounted_drives():
        raise UserError(
            "A Pico is in BOOTSEL mode, but its drive is not mounted. Open it in your file "
            f"manager, or run `udisksctl mount -b {disks[0]}`, and try again."
        )
    raise UserError(
        "No Pico was found. Plug it in with a USB cable that carries data (many only charge). "
        "If it has no MicroPython yet, hold its BOOTSEL button while you plug it in. "
        f"You can also name it with --port or --drive.{ports.left_alone()}"
    )


def _load_micropython(
    drive: Drive, port: str | None, board: str | None, image: Path | None, yes: bool
) -> str:
    chip = MODELS[drive.board].chip
    if board and MODELS[board].chip != chip:
        raise UserError(f"{drive.path} is an {chip}, so it is no {board}. Leave out --board.")
    click.echo(f"{drive.path}: an {chip} in BOOTSEL mode, which needs MicroPython first.")
    guessed = board is None and image is None
    image = image or official_runtime(board or drive.board)
    runtime = read_runtime(image)
    title = runtime.model.title
    if runtime.model.chip != chip or board not in (None, runtime.board):
        raise UserError(f"{image} is for a {title}. Pass the file for {board or drive.board}.")
    click.echo(
        f"Its files, with any settings and remembered game, stay only if it last ran MicroPython "
        f"for a {title}."
    )
    if guessed:
        click.echo(
            f"On a {title} W this works too, but erases the files that it holds. "
            f"To keep them, use --board {drive.board}_W."
        )
    if not yes:
        insist_on_yes(
            f"Install MicroPython {runtime.version} for {title}, in place of what it runs now?",
            default=True,
        )
    click.echo("Copying MicroPython, then waiting for the board to restart.")
    return bootsel.load(drive, runtime.as_uf2(), port)


def _with_progress(paths: list[str]) -> Iterable[str]:
    return track(paths, description=f"Copying {len(paths)} file{'s' * (len(paths) != 1)}")
