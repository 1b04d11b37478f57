"""The virtual module's plug-ins. `play --plugins` gives the site another file in place of this."""

FILES: dict[str, bytes] = {}
SETTINGS: dict[str, bool | int | str] = {}
