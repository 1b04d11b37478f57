"""`mastermind uf2`: one file to drag onto a Pico."""

from pathlib import Path
from typing import BinaryIO

import click

from mastermind.config import FILE
from mastermind_tools.assignments import read_config
from mastermind_tools.device import settings_file
from mastermind_tools.files import write_whole
from mastermind_tools.image.building import image_name, runtimes_for
from mastermind_tools.image.flash_contents import drag_and_drop_image
from mastermind_tools.image.models import MODELS
from mastermind_tools.image.release import check_syntax, installed_files
from mastermind_tools.plugins import declared_settings, plugins_option


@click.command()
@click.option(
    "--board",
    "boards",
    multiple=True,
    type=click.Choice(list(MODELS), case_sensitive=False),
    help="Make the image for this board. May be repeated.  [default: all four]",
)
@click.option(
    "--runtime",
    "runtime_files",
    multiple=True,
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    help="Build on this MicroPython .uf2 instead of a download. May be repeated.",
)
@click.option(
    "-o",
    "--output",
    default="dist",
    show_default=True,
    type=click.Path(file_okay=False, path_type=Path),
    help="The folder to write to.",
)
@click.option("--config", type=click.File("rb"), help="A config.json to put in the image.")
@click.option(
    "--set",
    "changes",
    multiple=True,
    metavar="KEY=VALUE",
    help="A setting to put in the image, on top of --config. May be repeated.",
)
@plugins_option
def uf2(
    boards: tuple[str, ...],
    runtime_files: tuple[Path, ...],
    output: Path,
    config: BinaryIO | None,
    changes: tuple[str, ...],
    plugins: dict[str, bytes],
) -> None:
    """Make drag-and-drop images that hold MicroPython and the module.

    An image erases every file on the board. To update a module, use `mastermind flash`.
    """
    check_syntax(plugins)
    given = read_config(config) if config else None
    chosen = settings_file.for_image(given, changes, declared_settings(plugins))
    runtimes = runtimes_for(boards, runtime_files)
    files = installed_files() | plugins | ({FILE: chosen} if chosen else {})
    extra = ", with your settings" if chosen else ""
    for runtime in runtimes:
        path = output / image_name(runtime.board)
        write_whole(path, drag_and_drop_image(runtime, files))
        click.echo(f"{path}: for a {runtime.model.title}, MicroPython {runtime.version}{extra}")
    click.echo(
        "Hold BOOTSEL while you plug the board in, and drag its image onto the drive.\n"
        "That erases every file on the board, its scores, plug-ins and settings included."
    )
