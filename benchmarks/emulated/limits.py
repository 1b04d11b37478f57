"""The most that each measure may be: about a tenth above its worst on the official image."""

LIMITS: dict[str, float] = {}
