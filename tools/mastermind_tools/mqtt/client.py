"""A connection to the broker, as every part of the bridge makes it."""

import time
from collections import deque

from paho.mqtt.client import Client
from paho.mqtt.enums import CallbackAPIVersion, MQTTErrorCode, MQTTProtocolVersion
from paho.mqtt.packettypes import PacketTypes
from paho.mqtt.properties import Properties

from mastermind_tools.mqtt.address import Address

V5, V3 = MQTTProtocolVersion.MQTTv5, MQTTProtocolVersion.MQTTv311
KEEPALIVE_S = 10
LARGEST_PACKET = 1 << 16


class BrokerClient(Client):
    """It also times its pings, by the time of day, which runs on while the computer sleeps.

    The broker sends in order, so whatever follows the answer to a ping is newer than the ping.
    paho has no public way to send one or to hear of its answer.
    """

    def __init__(self, address: Address, name: str, protocol: MQTTProtocolVersion) -> None:
        super().__init__(
            CallbackAPIVersion.VERSION2, name, protocol=protocol, reconnect_on_failure=False
        )
        self.fresh_since = self._pinged_at = 0.0
        self._unanswered: deque[float] = deque()
        self._address = address
        self.username_pw_set(address.username, address.password)
        if address.tls:
            self.tls_set_context(address.tls)

    def open(self) -> None:
        limits = None
        if self.protocol == V5:
            limits = Properties(PacketTypes.CONNECT)  # type: ignore[no-untyped-call]  # paho's
            limits.MaximumPacketSize = LARGEST_PACKET
        self.connect(self._address.host, self._address.port, KEEPALIVE_S, properties=limits)

    def ping(self, every_s: float) -> None:
        if abs(time.time() - self._pinged_at) > every_s:
            self._send_pingreq()

    def _send_pingreq(self) -> MQTTErrorCode:
        self._pinged_at = time.time()
        self._unanswered.append(self._pinged_at)
        return super()._send_pingreq()

    def _handle_pingresp(self) -> MQTTErrorCode:
        if self._unanswered:
            self.fresh_since = self._unanswered.popleft()
        return super()._handle_pingresp()
