"""The manual's links lead somewhere, and its commands are ones that the tools take."""

import re
import shlex
import subprocess
import sys
from pathlib import Path

import click
import pytest

from mastermind.config.settings import parse
from mastermind.config_edit import edited
from mastermind_tools.cli import main
from mastermind_tools.node_runtime import require_node

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
FENCE = re.compile(r"^```(\w*)\n(.*?)^```", re.S | re.M)
TOOL = re.compile(r"(?:^|\| )(?:\.venv/bin/)?mastermind ")
NEED_NO_BOARD = ("solve", "puzzle", "replay")
each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)


def prose(page):
    return FENCE.sub("", page.read_text(encoding="utf-8"))


def anchors(page):
    headings = re.findall(r"^#+ (.*)", prose(page), re.M)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def shell_lines(page):
    blocks = [text for kind, text in FENCE.findall(page.read_text("utf-8")) if kind == "sh"]
    return "".join(blocks).replace("\\\n", " ").splitlines()


@each_page
def test_links_and_pictures(page):
    broken = []
    for link in re.findall(r'(?:\]\(|src=")([^)"]+)', prose(page)):
        name, _, anchor = link.partition("#")
        target = page.parent / name if name else page
        if "://" not in link and not (
            target.exists() and (not anchor or anchor in anchors(target))
        ):
            broken.append(link)
    assert broken == []


def test_the_readme_lists_every_page():
    assert [page.name for page in PAGES[1:] if f"(docs/{page.name})" not in prose(PAGES[0])] == []


@each_page
def test_make_targets_exist(page):
    makefiles = (ROOT / "Makefile").read_text() + (ROOT / "hardware/hardware.mk").read_text()
    text = "\n".join(shell_lines(page) + re.findall(r"`(.*?)`", prose(page)))
    named = set(re.findall(r"^make ([a-z][\w-]*)", text, re.M))
    assert named <= set(re.findall(r"^([\w-]+):", makefiles, re.M))


@each_page
def test_commands_run_or_else_have_the_right_options(page, tmp_path):
    for line in filter(TOOL.search, shell_lines(page)):
        name, *words = shlex.split(TOOL.split(line)[-1], comments=True)
        command = main.get_command(click.Context(main), name)
        known = {flag for each in command.params for flag in each.opts + each.secondary_opts}
        assert {word.split("=")[0] for word in words if word[:2] == "--"} <= known | {"--help"}, (
            line
        )
        if name == "config" and words[:1] == ["set"]:
            changes = dict(word.split("=") for word in words if "=" in word)
            assert parse(edited(b"", changes).encode())[1] == [], line
        reads_a_file = any(word.endswith((".txt", ".csv")) for word in words)
        if name in NEED_NO_BOARD and not reads_a_file and "--chip" not in words:
            require_node()
            tool = shlex.quote(str(Path(sys.executable).with_name("mastermind")))
            line = re.sub(r"(\.venv/bin/)?mastermind(?= )", tool, line)
            done = subprocess.run(line, shell=True, cwd=tmp_path, capture_output=True, text=True)
            assert done.returncode == 0, (line, done.stderr)
