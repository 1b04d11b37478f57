"""Getting a config.json ready for a board or an image: mending it, and telling of its faults."""

from collections.abc import Sequence

import click

from mastermind.config import FILE, settings
from mastermind.config import file as config_file
from mastermind_tools.device import config_edit
from mastermind_tools.device.storage import Storage
from mastermind_tools.errors import UserError
from mastermind_tools.mending import Document, as_file, mend


def mended(raw: bytes, from_old_release: bool = False) -> bytes | None:
    """Return a file that the module can read, or None if its owner would not have it mended.

    Releases before 2.0.0 took an empty file as no settings. Since then, it has lost them all.
    """
    if (result := mend(raw)) is None:
        return raw
    content = as_file(result.document)
    click.echo(f"{FILE}: {result.problem}. This is what was understood:", err=True)
    click.echo(content.decode(), err=True, nl=False)
    is_emptied = not result.document and not (
        from_old_release and result.problem == config_file.EMPTY
    )
    if result.may_lack_settings or is_emptied:
        try:
            # Not even --yes answers this: a lock that has lost a setting may be easier to open.
            click.confirm("Settings may be missing. Go on with only these?", abort=True, err=True)
        except click.Abort:  # also when there is no terminal to answer from
            click.echo(f"\n{FILE} is left as it is.", err=True)
            return None
    return content


def mend_on_board(storage: Storage, from_old_release: bool = False) -> None:
    raw = storage.read(FILE)
    if raw is not None and (content := mended(raw, from_old_release)) and content != raw:
        keep_old(storage, raw)
        storage.replace(FILE, content)


def keep_old(storage: Storage, raw: bytes) -> None:
    click.echo(f"The board keeps the old file as {storage.keep_copy(FILE, raw)}.", err=True)


def for_image(raw: bytes | None, changes: Sequence[str], extra: Document) -> bytes | None:
    """Return a file with no fault, from the one given and the changes, or None with neither."""
    if raw is None and not changes:
        return None
    if raw == b"":
        raise UserError("The file given to --config is empty. Save it again, or leave it out.")
    content = b"{}" if raw is None else mended(raw)
    if content is None:
        raise UserError("No image was made. Give --config a whole file, or leave it out.")
    if changes:
        content = config_edit.with_set(content, changes, extra)
    if faults := settings.load(content, extra).faults:
        raise UserError(
            "No image was made, because the module would object to its settings:\n"
            + "".join(f"  {fault.detail or fault.problem}\n" for fault in faults)
            + "`mastermind config --help` lists the settings."
        )
    return content
