"""How the source is laid out: plain file names, private names kept private, and no circles."""

import ast
import graphlib
from functools import cache
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
SOURCE = ["firmware", "tools", "benchmarks", "hardware/scripts"]
NOT_OURS = {"vendor", "__pycache__", "node_modules", ".mypy_cache"}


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


@cache
def imports(root, path):
    """Return each module and name that a file imports, inside functions and for types too."""
    found = []
    for node in ast.walk(ast.parse((root / path).read_bytes())):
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
