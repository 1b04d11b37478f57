import pytest

from mastermind_tools.errors import UserError
from mastermind_tools.plugins import MOST_BYTES, declared_settings, read_folder

BELL = """\
# Klingel für die Tür
raise SystemExit("a plug-in is never run on the computer")
class Bell(Feature):
    settings = {"bell_ms": 500, "bell_loud": True}
class Sign(Bell):
    settings: dict = {"sign": "open"}
"""


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "windows-1252"])
@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_a_file_is_read_however_it_was_saved(tmp_path, encoding, newline):
    (tmp_path / "bell.py").write_text(BELL, encoding, newline=newline)
    for clutter in ("._bell.py", "bell.py~", "notes.txt"):
        (tmp_path / clutter).write_bytes(b"\0")
    (tmp_path / "__pycache__").mkdir()
    assert read_folder(tmp_path) == {"plugins/bell.py": BELL.encode()}


@pytest.mark.parametrize(
    ("name", "source", "cause"),
    [
        ("notes.txt", "", "holds no .py file"),
        ("door bell.py", "", "Rename it"),
        ("bell.v2.py", "", "Rename it"),
        ("bell.py.txt", "", "Rename it"),
        ("BELL.PY", "", "Rename it"),
        pytest.param("bell.py", "#" * (MOST_BYTES + 1), "more than 64 KB", id="too large"),
        ("bell.py", "class A(Feature):\n settings = {'ms': MS}", "line 2: its settings"),
        ("bell.py", "class A(Feature):\n settings = {'s': 0.5}", "a whole number"),
    ],
)
def test_what_a_board_could_not_use_is_refused(tmp_path, name, source, cause):
    (tmp_path / name).write_text(source)
    with pytest.raises(UserError, match=cause):
        read_folder(tmp_path)


def test_a_missing_folder_is_named(tmp_path):
    with pytest.raises(UserError, match=r"no folder .*bells"):
        read_folder(tmp_path / "bells")


def test_settings_come_from_the_plugins_that_can_be_read():
    files = {
        "plugins/bell.py": BELL.encode(),
        "plugins/broken.py": b"if if\xff\0",
        "plugins/computed.py": b"class A(Feature):\n settings = make()",
        "lib/other.py": b"class A(Feature):\n settings = {'other': 1}",
    }
    assert declared_settings(files) == {"bell_ms": 500, "bell_loud": True, "sign": "open"}
