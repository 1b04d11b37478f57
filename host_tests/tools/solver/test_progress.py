import sys

from mastermind_tools.solver import progress


def test_quick_work_is_silent(capsys):
    assert list(progress.track(range(8), "Counting")) == list(range(8))
    assert capsys.readouterr() == ("", "")


def test_work_that_turns_out_long_reports_to_standard_error(capsys, monkeypatch):
    monkeypatch.setattr(progress, "PATIENCE_SECONDS", 2.5)
    monkeypatch.setattr(progress, "monotonic", iter(range(99)).__next__)
    assert list(progress.track(range(8), "Counting")) == list(range(8))
    assert capsys.readouterr() == ("", "Counting: 25%\nCounting: 50%\nCounting: 75%\n")


def test_a_terminal_gets_a_bar(capsys, monkeypatch):
    monkeypatch.setattr(progress, "PATIENCE_SECONDS", -1)
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    monkeypatch.setenv("TERM", "xterm")
    assert list(progress.track(range(8), "Counting")) == list(range(8))
    assert "━" in capsys.readouterr().err


def test_each_long_job_of_solve_is_tracked(run, monkeypatch):
    monkeypatch.setattr(progress, "PATIENCE_SECONDS", -1)
    text = run("solve", "682=1,0", "--next", "entropy", "--reliability", "0.9", "--json")
    for label in ("Filtering codes", "Rating guesses", "Weighing codes", "Writing codes"):
        assert f"{label}: 0%" in text
