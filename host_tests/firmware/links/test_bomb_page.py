import re

from mastermind.config.pins import DEFAULT_PINS
from mastermind.links import LINKS


def test_the_table_of_links_is_the_firmware_s(pytestconfig):
    page = (pytestconfig.rootpath / "docs" / "bomb.md").read_text(encoding="utf-8")
    table = re.search(r"^\| `link` \|.*?\n\n", page, re.MULTILINE | re.DOTALL)[0]
    rows = [[cell.strip() for cell in line.split("|")[1:-1]] for line in table.splitlines()[2:-1]]
    assert [[name, *facts] for name, _, *facts in rows] == [
        [
            f"`{name}`",
            ", ".join(f"`{pin}` (GP{DEFAULT_PINS[pin]})" for pin in link.pins),
            "{} to {}; default {}".format(*link.addresses, link.default_address) * bool(link.baud),
            str(link.baud or ""),
        ]
        for name, link in LINKS.items()
    ]
