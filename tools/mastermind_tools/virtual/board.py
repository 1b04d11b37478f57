"""The virtual board under Node."""

from pathlib import Path

from mastermind_tools.simulation.board import Board, Build
from mastermind_tools.sources import module_sources, python_files

HERE = Path(__file__).parent


def onboard_files() -> dict[str, str]:
    """Return the firmware's own modules, and the simulation that they run over."""
    files = (
        module_sources()
        | python_files(HERE / "onboard")
        | python_files(HERE.parent / "simulation" / "parts", "mastermind_tools/simulation/parts/")
    )
    return {path: source.decode() for path, source in files.items()}


class VirtualBoard(Board):
    def __init__(self, build: Build) -> None:
        super().__init__(
            HERE / "main.mjs",
            build,
            files=onboard_files(),
            config=(build.config or b"").hex(),
            display=build.parts()["display"],
        )
