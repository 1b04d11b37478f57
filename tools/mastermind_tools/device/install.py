"""Putting a release on a board, in an order that is safe to cut off anywhere.

Nothing that the board's main.py uses is touched until the new folder has been verified. Then one
rename switches over, and only after that does the old folder go.
"""

from collections.abc import Callable, Iterable

from mastermind_tools import plugins
from mastermind_tools.device.connection import BoardError
from mastermind_tools.device.storage import DRAFT, Storage, digest
from mastermind_tools.image.release import FOLDER, MAIN, SIGNATURE, folders_in

# Given the paths that have to be written, it hands them back one by one and may show progress.
Progress = Callable[[list[str]], Iterable[str]]


def is_foreign(main: bytes | None) -> bool:
    """Whether this main.py is a program that we did not put there."""
    return main is not None and bool(main.strip()) and not main.startswith(SIGNATURE)


def install(
    storage: Storage, files: dict[str, bytes], old_main: bytes | None, progress: Progress
) -> None:
    modules = {path: content for path, content in files.items() if path != MAIN}
    (folder,) = {path.partition("/")[0] for path in modules}
    in_use = folders_in(old_main)

    remove_stale(storage, keep=in_use | {folder})  # first, since it makes room
    try:
        _fill_folder(storage, folder, modules, progress)
        if old_main != files[MAIN]:
            storage.replace(MAIN, files[MAIN])
    except BoardError:
        remove_stale(storage, keep=in_use)  # or a full board would stay full
        raise
    remove_stale(storage, keep={folder})


def install_plugins(storage: Storage, given: dict[str, bytes]) -> list[str]:
    """Copy those that the board lacks or has otherwise, and return them. No other is touched."""
    found = storage.survey(plugins.FOLDER) if plugins.FOLDER in storage.names() else {}
    if (draft := f"{plugins.FOLDER}/{DRAFT}") in found:
        storage.remove(draft)
    if given and not found:
        storage.make_folder(plugins.FOLDER)
    changed = [path for path, source in given.items() if found.get(path) != digest(source)]
    for path in changed:
        storage.replace(path, given[path])
    return changed


def _fill_folder(
    storage: Storage, folder: str, modules: dict[str, bytes], progress: Progress
) -> None:
    wanted: dict[str, str | None] = {folder: None}
    wanted |= {path: digest(content) for path, content in modules.items()}
    found = storage.survey(folder) if folder in storage.names() else {}
    if found == wanted:
        return
    # A stray .py in here would beat our .mpy. The reverse order takes a folder's files first.
    for path in sorted(found.keys() - wanted.keys(), reverse=True):
        storage.remove(path)
    if folder not in found:
        storage.make_folder(folder)
    for path in progress([path for path in modules if found.get(path) != wanted[path]]):
        storage.write(path, modules[path])
    storage.verify(folder, wanted)


def remove_stale(storage: Storage, keep: set[str]) -> None:
    for name in storage.names():
        if (name == DRAFT or FOLDER.fullmatch(name)) and name not in keep:
            storage.remove(name)
