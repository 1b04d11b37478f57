import pytest

from mastermind_tools.errors import UserError
from mastermind_tools.mqtt.runs_file import RunsFile

HEADER = "ended,name,seconds,queries,strikes,resets,hints,solved_by"
RECORD = {"seconds": 9, "queries": 2, "strikes": 0, "resets": 0, "hints": 1, "solved_by": "staff"}


@pytest.fixture
def path(tmp_path):
    return tmp_path / "runs.csv"


def rows(path):
    return [line.partition(",")[2] for line in path.read_text("utf-8-sig").splitlines()[1:]]


@pytest.mark.parametrize(
    ("name", "cell"),
    [
        *((name, name) for name in ("safe", "room1", "marble", "e5")),
        *((name, f"'{name}") for name in ("-a1", "007", "1e5", "1-2", "true", "mar-1", "june2")),
        (None, ""),
    ],
)
def test_a_name_stays_text(path, name, cell):
    RunsFile(path, print).add(name, RECORD)
    assert rows(path) == [f"{cell},9,2,0,0,1,staff"]


@pytest.mark.parametrize(
    "saved",
    [
        f"\ufeff{HEADER}\r\nthen,old\r\n",
        f"{HEADER},notes\nthen,old",
        '"' + HEADER.replace(",", '","') + '"\rthen,old\r',
    ],
)
def test_a_file_that_a_spreadsheet_saved_is_added_to(path, saved):
    path.write_bytes(saved.encode())
    RunsFile(path, print).add("safe", RECORD)
    assert path.read_bytes().startswith(saved.encode())
    assert rows(path) == ["old", "safe,9,2,0,0,1,staff"]


@pytest.mark.parametrize(
    "other", [b"{}", b"\nnotes", HEADER.replace(",", ";").encode(), HEADER.encode("utf-16")]
)
def test_any_other_file_is_refused_and_left_as_it_is(path, other):
    path.write_bytes(other)
    with pytest.raises(UserError, match="does not begin with"):
        RunsFile(path, print)
    assert path.read_bytes() == other


def test_a_row_waits_while_the_file_cannot_be_written(path):
    said = []
    runs = RunsFile(path, said.append)
    path.unlink()
    path.mkdir()
    runs.add("safe", RECORD)
    assert "Cannot write to" in said[-1]
    path.rmdir()
    runs.write()
    runs.write()
    assert rows(path) == ["safe,9,2,0,0,1,staff"]
