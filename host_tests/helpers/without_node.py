"""A pytest plugin. Without Node, a test is skipped at the moment that it turns out to need it."""

from pathlib import Path

import pytest

from mastermind_tools import node_runtime
from mastermind_tools.errors import UserError

REASON = "needs Node"
# These start the simulators in other processes, out of this plugin's sight.
_BROWSER_TESTS = Path(__file__).parents[1] / "tools" / "page"


def _lacks_node():
    try:
        node_runtime.find_node()
    except UserError:
        return True
    return False


def _skip(cause):
    pytest.skip(REASON)


LACKS_NODE = _lacks_node()


def pytest_configure(config):
    if LACKS_NODE:
        patch = pytest.MonkeyPatch()
        patch.setattr(node_runtime, "_refuse", _skip)
        config.add_cleanup(patch.undo)


def pytest_collection_modifyitems(items):
    for item in items if LACKS_NODE else ():
        if item.path.is_relative_to(_BROWSER_TESTS) or item.get_closest_marker("chip"):
            item.add_marker(pytest.mark.skip(reason=REASON))


@pytest.hookimpl(wrapper=True, tryfirst=True)
def pytest_terminal_summary(terminalreporter):
    yield  # so that this comes after pytest's long list
    skipped = terminalreporter.stats.get("skipped", [])
    paths = [report.nodeid.split("::")[0] for report in skipped if REASON in report.longrepr[2]]
    if paths:
        terminalreporter.section(f"{len(paths)} tests were skipped for want of Node", yellow=True)
        for path in sorted(set(paths)):
            terminalreporter.line(f"{paths.count(path):5} in {path}")
        terminalreporter.line(
            f"To run them, install Node {node_runtime.OLDEST_NODE} or later from https://nodejs.org."
        )
