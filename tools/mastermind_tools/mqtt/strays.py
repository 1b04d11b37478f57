"""Says so when a command is sent to a topic that no module has, as after a slip in a name."""

import secrets
import time
from collections.abc import Callable, Container
from contextlib import suppress
from typing import Any, NoReturn

from paho.mqtt.client import Client, MQTTMessage
from paho.mqtt.enums import MQTTProtocolVersion

from mastermind_tools.mqtt.address import Address
from mastermind_tools.mqtt.client import BrokerClient
from mastermind_tools.mqtt.wanted import DEFAULT_PREFIX

RETRY_S = 1.0
_PAUSE_S = 0.005  # so that a flood takes no time from the modules
_TOPICS = (f"{DEFAULT_PREFIX}/command", f"{DEFAULT_PREFIX}/+/command")


class Strays:
    """It has a connection of its own, so a broker that forbids the wildcard stops no command."""

    def __init__(
        self, address: Address, served: Container[str], log: Callable[[str], None]
    ) -> None:
        self._address = address
        self._served = served
        self._log = log
        self._logged_at: dict[str, float] = {}

    def run(self, protocol: MQTTProtocolVersion) -> NoReturn:
        name = f"mastermind{secrets.token_hex(6)}s"
        while True:
            client = BrokerClient(self._address, name, protocol)
            client.on_connect = self._on_connect
            client.on_message = self._on_message
            with suppress(OSError):  # the modules' own connections report the broker's troubles
                client.open()
                while not client.loop():
                    time.sleep(_PAUSE_S)
            time.sleep(RETRY_S)

    def _on_connect(self, client: Client, *_: Any) -> None:
        client.subscribe([(topic, 0) for topic in _TOPICS])

    def _on_message(self, client: Client, _: Any, message: MQTTMessage) -> None:
        topic, now = message.topic, time.monotonic()
        if topic.removesuffix("/command") in self._served or not message.payload:
            return
        # A flood must not fill the log: ten topics a second, each once.
        self._logged_at = {each: at for each, at in self._logged_at.items() if now - at < 1}
        if topic not in self._logged_at and len(self._logged_at) < 10:
            self._logged_at[topic] = now
            self._log(f"A command came on {topic[:80]!r}, where this bridge has no module.")
