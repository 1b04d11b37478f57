"""A settings file has the values that a release gave it, as it is or once it is mended."""

import json
import subprocess
import sys

import pytest

from host_tests.helpers.config_files import COSTLY_FILES, LOCK_FILES, damaged, random_files
from host_tests.stored import release
from mastermind.config.settings import DEFAULTS, load
from mastermind_tools.device.config_edit import flatten
from mastermind_tools.device.settings_file import mended
from mastermind_tools.mending import as_file, mend

HERE = release.RESULTS.parent
RECORDED = json.loads(release.RESULTS.read_text())
# Broken files, each with the settings that 1.2.0 rescued from it.
RESCUED = json.loads((HERE / "rescued.json").read_text())
WHOLE = sorted({path.name for path in (HERE / "files/settings").iterdir()} - {"cut-short.json"})
OLD_READER = """
import json, sys
from mastermind.settings import parse
json.dump([parse(bytes.fromhex(raw)) for raw in json.load(sys.stdin)], sys.stdout)
"""


@pytest.fixture(autouse=True)
def every_question_gets_its_default(monkeypatch):
    monkeypatch.setattr("click.termui.visible_prompt_func", lambda _: "")


def migrated(raw):
    result = mend(raw)
    return load(as_file(result.document) if result else raw)


def as_before(config, old_values):
    """Return the settings that the release had. Its `led-keys` is what `auto` plays as."""
    values = config.values | {"controls": config.values["controls"].replace("auto", "led-keys")}
    flat = flatten(values)
    return {name: flat[name] for name in flatten(old_values)}


@pytest.mark.parametrize("name", WHOLE)
def test_a_stored_file_needs_no_question_and_gains_no_fault(name):
    raw, old = (HERE / "files/settings" / name).read_bytes(), RECORDED[f"settings/{name}"]
    content = mended(raw, from_old_release=True)
    config = load(content)
    assert as_before(config, old["values"]) == flatten(old["values"])
    assert len(config.faults) == len([fault for fault in old["faults"] if fault != "broken JSON"])
    assert (content == raw) is (bool(raw) and "broken JSON" not in old["faults"])


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "cp1252"])
def test_what_was_rescued_is_mended_to_the_same_values(encoding):
    for text, rescued in RESCUED.items():
        raw = text.replace("\n", "\r\n").encode(encoding)
        expected = {"controls": "led-keys"} | rescued
        assert as_before(migrated(raw), DEFAULTS) == flatten(DEFAULTS) | expected, text


@pytest.mark.slow
def test_generated_files_have_the_values_that_the_last_release_gives_them(tmp_path):
    try:
        release.unpack(tmp_path, "1.2.0")
    except release.NoHistory as error:
        pytest.skip(str(error))
    files = [*random_files(500), *COSTLY_FILES.values()]
    ran = subprocess.run(
        [sys.executable, "-S", "-c", OLD_READER],
        cwd=tmp_path / "firmware",
        input=json.dumps([raw.hex() for raw in files]).encode(),
        capture_output=True,
        check=True,
    )
    for raw, (values, faults) in zip(files, json.loads(ran.stdout), strict=True):
        assert faults or not load(raw).faults, raw
        # A file with a lost brace passes for one that was cut off, and loses its last value.
        if not ((result := mend(raw)) and result.may_lack_settings):
            assert as_before(migrated(raw), values) == flatten(values), raw


@pytest.mark.parametrize("text", [*LOCK_FILES, "{ // the safe\n" + LOCK_FILES[0][1:]])
def test_a_file_that_is_cut_off_is_not_mended_unasked(text):
    assert [end for end in range(len(text)) if mended(text[:end].encode())] == []


@pytest.mark.parametrize("text", LOCK_FILES)
def test_mending_never_turns_a_damaged_lock_into_another(text):
    for each in damaged(text):
        if content := mended(each.encode()):
            config = load(content)
            assert config.faults or config.values == load(text.encode()).values, each
