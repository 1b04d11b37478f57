"""Reads clues as people write them. Start at `files`, or at `notation` for one clue."""
