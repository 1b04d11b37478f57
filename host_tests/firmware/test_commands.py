import pytest

from mastermind.colors import spell
from mastermind.console.commands import parse


@pytest.mark.parametrize(
    "colors",
    ["R G B M", "rgbm", "red green blue magenta", "RedGreenBlueMagenta", "r,g, b\tM", "redg bm"],
)
def test_colours_are_letters_or_names_spaced_or_not(colors):
    name, code = parse("SET " + colors)
    assert (name, spell(code)) == ("set", "RGBM")


@pytest.mark.parametrize(
    ("line", "named"),
    [
        ("set", "needs 4 colours, not 0"),
        ("query WWWWW", "needs 4 colours, not 5"),
        ("query gray white white white", 'unknown colour in "gray"'),
        ("status please", "takes nothing"),
        ("secrets", 'unknown command "secrets"'),
        (",", "unknown command"),
    ],
)
def test_a_bad_command_is_refused_with_its_cause(line, named):
    with pytest.raises(ValueError, match=named):
        parse(line)
