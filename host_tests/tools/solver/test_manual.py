"""The examples in docs/solver.md show what the commands really print."""

import doctest
import re
import shlex
from pathlib import Path

import pytest

MANUAL = Path(__file__).parents[3] / "docs" / "solver.md"
TRANSCRIPTS = re.findall(r"```console\n(.*?)```", MANUAL.read_text("utf-8"), re.S)


@pytest.mark.parametrize(
    "transcript", TRANSCRIPTS, ids=lambda transcript: transcript.partition("\n")[0]
)
def test_a_shell_example(run, transcript):
    for step in f"\n{transcript}".split("\n$ ")[1:]:
        command, _, shown = step.partition("\n")
        program, *arguments = shlex.split(command)
        if program == "cat":
            Path(*arguments).write_text(shown)
            continue
        typed = re.findall(r"^> (.*\n)", shown, re.M)
        printed = run(*arguments, typed="".join(typed), status=int(shown.startswith("Error:")))
        for line in typed:  # a terminal would have echoed it
            printed = re.sub(r"^> ", f">\t{line}", printed, count=1, flags=re.M)
        lines = [line.rstrip().replace(">\t", "> ") for line in printed.splitlines()]
        assert lines == shown.splitlines()


def test_the_manual_has_shell_examples():
    assert TRANSCRIPTS


def test_the_library_example():
    outcome = doctest.testfile(str(MANUAL), module_relative=False, encoding="utf-8")
    assert outcome.attempted
    assert not outcome.failed
