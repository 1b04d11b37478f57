"""The message from which Home Assistant makes a device of a module."""

import hashlib
import json
import re
from typing import Any

from mastermind import VERSION
from mastermind_tools.mqtt.identity import Identity

_RECORD = {
    "seconds": "Run time",
    "queries": "Run queries",
    "strikes": "Run strikes",
    "resets": "Run resets",
    "hints": "Run hints",
    "solved_by": "Solved by",
}
_BUTTONS = ("hint", "solve", "reset")


def topic(prefix: str) -> str:
    return f"homeassistant/device/{_device_id(prefix)}/config"


def message(prefix: str, module: Identity, has_record: bool) -> str:
    def reading(platform: str, name: str, value: str, **more: str) -> dict[str, str]:
        template = {"state_topic": f"{prefix}/state", "value_template": f"{{{{ {value} }}}}"}
        return {"platform": platform, "name": name, **template, **more}

    solved = "'ON' if value_json.phase == 'solved' else 'OFF'"
    commands = {"command_topic": f"{prefix}/command"}
    entities: dict[str, tuple[bool, dict[str, str]]] = {
        "solved": (True, reading("binary_sensor", "Solved", solved)),
        "phase": (True, reading("sensor", "Phase", "value_json.phase")),
        "left": (True, reading("sensor", "Queries left", "value_json.left")),
    }
    for key, name in _RECORD.items():
        unit = {"device_class": "duration", "unit_of_measurement": "s"} if key == "seconds" else {}
        value = f"value_json.record.{key} if value_json.record else None"
        entities[key] = has_record, reading("sensor", name, value, **unit)
    enabled = "'enable' if value_json.enabled else 'disable'"
    switch = reading("switch", "Enabled", enabled, payload_on="enable", payload_off="disable")
    entities["enabled"] = module.game_master, switch | commands
    for key in _BUTTONS:
        button = {"platform": "button", "name": key.title(), "payload_press": key}
        entities[key] = module.game_master, button | commands

    device_id = _device_id(prefix)
    components: dict[str, Any] = {
        # A bare platform takes away an entity that earlier settings allowed.
        key: entity | {"unique_id": f"{device_id}_{key}"}
        if offered
        else {"platform": entity["platform"]}
        for key, (offered, entity) in entities.items()
    }
    title = module.name or prefix.removeprefix("mastermind").strip("/")
    return json.dumps(
        {
            "device": {
                "identifiers": [device_id],
                "name": f"Mastermind {title}".strip(),
                "model": "Mastermind Restricted",
            },
            "origin": {"name": "mastermind mqtt", "sw_version": VERSION},
            "availability_topic": f"{prefix}/availability",
            "components": components,
        }
    )


def _device_id(prefix: str) -> str:
    """The digest keeps apart prefixes that differ only in signs that an id cannot hold."""
    digest = hashlib.sha256(prefix.encode()).hexdigest()[:6]
    return f"{re.sub(r'[^A-Za-z0-9_-]', '_', prefix)}_{digest}"
