"""How the source is laid out: plain file names, private names kept private, and layers."""

import ast
import graphlib
from functools import cache
from pathlib import Path

import pytest

from mastermind.features.table import FEATURES

ROOT = Path(__file__).parents[2]
SOURCE = ["firmware", "tools", "benchmarks", "hardware/scripts"]
NOT_OURS = {"vendor", "__pycache__", "node_modules", ".mypy_cache"}
# From the top. At run time a module imports only from its own layer and those below.
# A file that is not named is in the lowest layer: the pure rules, or the tools' small helpers.
LAYERS = {
    "mastermind": [
        "assembly runner",
        "app selftest outputs parts",
        "features",
        "console",
        "feature sheet",
        "display",
        "config",
        "links",
        "drivers",
    ],
    "mastermind_tools": [
        "cli commands",
        "page",
        "mqtt",
        "chip virtual",
        "simulation",
        "solver",
        "device",
        "image",
    ],
}


def files(root, folders, pattern="*"):
    found = [
        path.relative_to(root) for folder in folders for path in (root / folder).rglob(pattern)
    ]
    return sorted(path for path in found if NOT_OURS.isdisjoint(path.parts))


def is_private(name):
    return name.startswith("_") and not name.endswith("__")


def module_name(path):
    parts = path.with_suffix("").parts
    if "onboard" in parts or "adapters" in parts:  # a board has these at the top of its path
        return parts[-1]
    parts = parts[1:] if parts[0] in ("firmware", "tools") else parts
    return ".".join(parts).removesuffix(".__init__")


def statements(body, for_types):
    for node in body:
        if for_types or getattr(getattr(node, "test", None), "id", "") != "TYPE_CHECKING":
            yield node
            for part in ("body", "orelse", "finalbody", "handlers", "cases"):
                yield from statements(getattr(node, part, ()), for_types)


@cache
def imports(root, path, for_types=True):
    """Return each module and name that a file imports, inside functions too."""
    found = []
    for node in statements(ast.parse((root / path).read_bytes()).body, for_types):
        if isinstance(node, ast.Import):
            found += [(alias.name, "") for alias in node.names]
        elif isinstance(node, ast.ImportFrom):
            package = module_name(path.with_name("any.py")).split(".")[: -node.level or 0]
            module = ".".join([*package, *filter(None, [node.module])])
            found += [(module, alias.name) for alias in node.names]
    return found


def private_imports(root, folders):
    return [
        f"{path}: {module} {name}"
        for path in files(root, folders, "*.py")
        for module, name in imports(root, path)
        if is_private(name) or any(map(is_private, module.split(".")[1:]))
    ]


def circle(root, folders):
    paths = {module_name(path): path for path in files(root, folders, "*.py")}
    needs = {}
    for user, path in paths.items():
        meant = [
            f"{module}.{name}" if f"{module}.{name}" in paths else module
            for module, name in imports(root, path)
        ]
        needs[user] = {module for module in meant if module in paths and module != user}
    try:
        graphlib.TopologicalSorter(needs).prepare()
    except graphlib.CycleError as error:
        return error.args[1]
    return []


def depth(module):
    package, part, *_ = *module.split("."), ""
    layers = [names.split() for names in LAYERS[package]]
    return next((at for at, names in enumerate(layers) if part in names), len(layers))


def upward_imports(root, package_folder):
    package = Path(package_folder).name
    return [
        f"{path}: {module} {name}"
        for path in files(root, [package_folder], "*.py")
        for module, name in imports(root, path, for_types=False)
        if module_name(path).split(".")[0] == module.split(".")[0] == package
        and depth(f"{module}.{name}") < depth(module_name(path))
    ]


@pytest.mark.parametrize("folder", ["firmware/mastermind", "tools/mastermind_tools"])
def test_imports_point_down(folder):
    assert upward_imports(ROOT, folder) == []


def test_no_feature_imports_the_file_of_another_row():
    rows = {"mastermind.features." + row.path.partition(".")[0] for row in FEATURES}
    assert [
        f"{path}: {module} {name}"
        for path in files(ROOT, ["firmware/mastermind/features"], "*.py")
        for module, name in imports(ROOT, path)
        if rows & {module, f"{module}.{name}"}
    ] == []


def test_a_planted_upward_import_is_found(tmp_path):
    (tmp_path / "firmware/mastermind").mkdir(parents=True)
    (tmp_path / "firmware/mastermind/game.py").write_text("def f():\n  from mastermind import app")
    assert len(upward_imports(tmp_path, "firmware/mastermind")) == 1


def test_no_file_name_has_a_leading_underscore():
    assert [str(path) for path in files(ROOT, SOURCE) if is_private(path.stem)] == []


def test_no_file_imports_another_s_private_name():
    """The linter finds private attributes, but no private import from within the same package."""
    assert private_imports(ROOT, [*SOURCE, "host_tests"]) == []


def test_there_is_no_circle_of_imports():
    assert circle(ROOT, SOURCE) == []


@pytest.mark.parametrize(
    "source",
    [
        "if TYPE_CHECKING:\n    from pack.a import _Thing",
        "def later():\n    from .a import _Thing",
    ],
)
def test_a_planted_circle_and_private_import_are_found(tmp_path, source):
    (tmp_path / "tools/pack").mkdir(parents=True)
    (tmp_path / "tools/pack/a.py").write_text("from pack import b")
    (tmp_path / "tools/pack/b.py").write_text(source)
    assert set(circle(tmp_path, ["tools"])) == {"pack.a", "pack.b"}
    assert len(private_imports(tmp_path, ["tools"])) == 1
