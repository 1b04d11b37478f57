"""The package as a user installs it, away from the checkout."""

import json
import os
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest
from playwright.sync_api import expect

from host_tests.helpers.browser import chromium, opened, serving
from host_tests.helpers.chip_support import require_runtime
from mastermind import VERSION
from mastermind_tools.chip.board import ChipBoard
from mastermind_tools.chip.bridge import serve
from mastermind_tools.simulation.board import Build

pytestmark = [pytest.mark.package, pytest.mark.xdist_group("package")]

CHECKOUT = Path(__file__).parents[2]


def run(*command, **options):
    done = subprocess.run(command, capture_output=True, text=True, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    folder = tmp_path_factory.mktemp("dist")
    run(sys.executable, "-m", "build", "--outdir", folder, CHECKOUT)  # by way of the sdist
    return next(folder.glob("*.whl"))


@pytest.fixture(scope="module", params=["wheel", "git"])
def command(request, tmp_path_factory):
    if request.param == "wheel":
        source = request.getfixturevalue("wheel")
    else:
        source = "git+" + CHECKOUT.as_uri()
    home = tmp_path_factory.mktemp("venv")
    run(sys.executable, "-m", "venv", home)
    scripts = home / ("Scripts" if os.name == "nt" else "bin")
    run(scripts / "python", "-m", "pip", "install", source, cwd=home)
    return scripts / "mastermind"


def test_the_wheel_holds_only_our_two_packages(wheel):
    tops = {name.split("/")[0] for name in zipfile.ZipFile(wheel).namelist()}
    assert {top for top in tops if "dist-info" not in top} == {"mastermind", "mastermind_tools"}


def test_help_and_solve(command, tmp_path):
    assert "replay" in run(command, "--help", cwd=tmp_path)  # imports every command
    answer = run(command, "solve", "--json", "682=1,0", "614=0,1", "206=0,2", cwd=tmp_path)
    assert json.loads(answer)["codes"] == ["042"]


def test_replay(command, tmp_path):
    shown = run(command, "replay", "-", input="wait 500\npress led1\nshow", cwd=tmp_path)
    assert json.loads(shown)["leds"] == "MWWW"


def test_play(command, tmp_path):
    with (
        chromium() as browser,
        serving(command, cwd=tmp_path) as address,
        opened(browser, address) as page,
    ):
        page.keyboard.press("5")
        expect(page.get_by_role("log")).to_contain_text("11 left")


def test_flash(command, tmp_path):
    require_runtime()
    with ChipBoard(Build(), files={}) as board:
        board.wait(1000)
        with serve(board) as port:
            run(command, "flash", "--port", port, cwd=tmp_path)
        board.press("led1")
        assert board.show()["leds"] == "MWWW"


@pytest.mark.skipif(os.name == "nt", reason="needs a folder of links to stand for the PATH")
def test_all_but_the_simulators_work_without_node_and_they_do_once_it_is_there(tmp_path):
    (tmp_path / "bin").mkdir()
    (tmp_path / "bin" / "git").symlink_to(shutil.which("git"))
    bare = {"env": os.environ | {"PATH": str(tmp_path / "bin")}, "cwd": tmp_path}
    run(sys.executable, "-m", "venv", tmp_path / "venv")
    command = tmp_path / "venv" / "bin" / "mastermind"
    run(command.with_name("pip"), "install", "--no-cache-dir", "git+" + CHECKOUT.as_uri(), **bare)

    assert "042" in run(command, "solve", "682=1,0", "614=0,1", "206=0,2", **bare)
    run(command, "uf2", "--runtime", require_runtime(), "--set", "sound=off", **bare)
    with ChipBoard(Build(), files={}) as board, serve(board) as port:
        run(command, "flash", "--port", port, **bare)
        assert "brightness=" in run(command, "config", "--port", port, **bare)
        assert "playing" in run(command, "console", "--port", port, input="status", **bare)

    script = "wait 500\npress led1\nshow"
    for words in (["replay", "-"], ["play", "--export", "site"]):
        done = subprocess.run(
            [command, *words], input=script, capture_output=True, text=True, **bare
        )
        assert (done.returncode, "Install Node 20" in done.stderr) == (1, True), done.stderr
    assert json.loads(run(command, "replay", "-", input=script, cwd=tmp_path))["leds"] == "MWWW"
    run(command, "play", "--export", "site", **bare)


@pytest.mark.skipif(os.name == "nt", reason="needs make")
def test_make_dist_writes_a_release_and_leaves_other_images_out_of_it(tmp_path):
    private = tmp_path / "dist" / "mastermind-0.0.0-RPI_PICO_W.uf2"
    private.parent.mkdir()
    private.write_bytes(b"with the room's secret")
    places = (f"DIST={tmp_path / 'dist'}", f"STAGE={tmp_path / 'stage'}")
    options = f"ARGS=--runtime {require_runtime()}"
    run("make", "--assume-old=setup", "dist", *places, options, cwd=CHECKOUT)

    image = tmp_path / "dist" / f"mastermind-{VERSION}-erases-all-files-RPI_PICO.uf2"
    (on_site,) = (tmp_path / "dist" / "site").rglob("*.uf2")
    assert on_site.read_bytes() == image.read_bytes()
    assert len(list(image.parent.glob("*.whl"))) == 1
    assert private.exists()
