"""The broker's side. Each connection starts afresh, so nothing old is sent or received."""

import hashlib
import ssl
import threading
from collections.abc import Callable
from typing import Any

from paho.mqtt.client import Client
from paho.mqtt.enums import MQTTErrorCode, MQTTProtocolVersion
from paho.mqtt.reasoncodes import ReasonCode

from mastermind_tools.errors import UserError
from mastermind_tools.mqtt.address import PASSWORD_VARIABLE, Address
from mastermind_tools.mqtt.channel import Channel
from mastermind_tools.mqtt.client import V3, V5, BrokerClient
from mastermind_tools.mqtt.listener import Listener
from mastermind_tools.mqtt.outbox import Message

RETRY_S = 1.0
_TURN_S = 0.02
# Messages that the broker has yet to answer. Events may fill only half, to leave room for state.
_MOST_UNDER_WAY = 20
_BAD_LOGIN = ("Bad user name or password", "Not authorized")


class BrokerSide:
    """`run` has a thread of its own, and ends once `leave` is set."""

    def __init__(
        self, address: Address, channel: Channel, log: Callable[[str], None], patient: bool = False
    ) -> None:
        self.channel = channel
        self.leave = threading.Event()
        self.working_protocol: MQTTProtocolVersion | None = None
        self._address = address
        self._prefix = channel.prefix
        self._log = log
        self._patient = patient
        self._protocol = V5
        self._refusal: ReasonCode | None = None
        self._accepted = False
        self._under_way: dict[int, Message] = {}
        self._refused_topics: set[str] = set()

    def run(self) -> None:
        while not self.leave.is_set():
            try:
                self._serve(V5)
                if self._may_lack_mqtt_5():
                    self._serve(V3)
                trouble = self._why_it_ended()
            except ssl.SSLCertVerificationError as error:
                trouble = self._fatal_at_first(
                    f"The certificate of {self._address} is not trusted ({error.verify_message}). "
                    "Use the host name that it was made for, and give its CA with --ca-file."
                )
            except OSError as error:
                trouble = f"Cannot reach {self._address} ({error.strerror or error})."
            if not self.leave.is_set():
                self._log(f"Waiting for the broker. {trouble}")
            self.leave.wait(RETRY_S)

    def _may_lack_mqtt_5(self) -> bool:
        """An old broker says so, or just hangs up. So does a proxy while its broker restarts."""
        if self._refusal is not None:
            return str(self._refusal) == "Unsupported protocol version"
        return not (self._accepted or self.working_protocol == V5 or self.leave.is_set())

    def _serve(self, protocol: MQTTProtocolVersion) -> None:
        """Connect, and relay until the connection ends."""
        self._protocol, self._refusal, self._accepted = protocol, None, False
        client = self._new_client()
        client.will_set(f"{self._prefix}/availability", "offline", qos=1, retain=True)
        client.on_connect = self._on_connect
        client.on_publish = self._on_publish
        client.open()
        try:
            while not (self._accepted or self.leave.is_set() or client.loop(_TURN_S)):
                pass
            if self._accepted:
                self._relay(client)
        finally:
            for message in self._under_way.values():
                self.channel.outbox.failed(message)
            self._under_way.clear()
            if client.is_connected():
                client.publish(f"{self._prefix}/availability", "offline", retain=True)
                client.disconnect()

    def _relay(self, client: Client) -> None:
        listener = Listener(self._new_client("c"), self.channel, self._log)
        listener.client.open()
        self.channel.outbox.start_afresh()
        version = "" if self._protocol == V5 else " It has no MQTT 5, so 3.1.1 is used."
        self._log(f"Connected to {self._address}, under {self._prefix}/.{version}")
        try:
            while not self.leave.is_set() and listener.listen(_TURN_S) and not client.loop(0):
                if listener.takes_commands:  # or `online` would invite commands that are lost
                    self._send_news(client)
        finally:
            self._refusal = listener.refusal
            listener.client.disconnect()

    def _new_client(self, suffix: str = "") -> BrokerClient:
        # Always the same name, so that the broker ends a dead connection before this one begins.
        # Its will would otherwise say "offline" after we have said "online".
        name = "mastermind" + hashlib.sha256(self._prefix.encode()).hexdigest()[:12] + suffix
        return BrokerClient(self._address, name, self._protocol)

    def _why_it_ended(self) -> str:
        if self._refusal is None and self._accepted:
            return f"Lost {self._address}. If that repeats, another bridge serves {self._prefix}/."
        if self._refusal is None:
            return f"{self._address} hung up. Check the port, and whether it needs mqtts://."
        if str(self._refusal) in _BAD_LOGIN:
            return self._fatal_at_first(
                f"{self._address} refused the login. Check the user name, as in mqtt://NAME@HOST, "
                f"the password in {PASSWORD_VARIABLE}, and that this user may write to "
                f"{self._prefix}/."
            )
        return f"{self._address} refused the connection ({self._refusal})."

    def _fatal_at_first(self, trouble: str) -> str:
        """What has never worked is the user's to fix. What has worked may work again."""
        if not (self.working_protocol or self._patient):
            raise UserError(trouble)
        return trouble

    def _send_news(self, client: Client) -> None:
        while len(self._under_way) < _MOST_UNDER_WAY:
            message = self.channel.outbox.take(len(self._under_way) < _MOST_UNDER_WAY // 2)
            if message is None:
                return
            sent = client.publish(message.topic, message.payload, 1, message.retain)
            if sent.rc != MQTTErrorCode.MQTT_ERR_SUCCESS:
                self.channel.outbox.failed(message)
                return
            self._under_way[sent.mid] = message

    def _on_publish(self, client: Client, _: Any, mid: int, reason: ReasonCode, __: Any) -> None:
        if (message := self._under_way.pop(mid, None)) is None:
            return
        topic = message.topic
        if reason.is_failure:
            self.channel.outbox.failed(message)
            if topic not in self._refused_topics:
                self._refused_topics.add(topic)
                self._log(f"The broker refused {topic} ({reason}). Let this user write to it.")
        elif topic in self._refused_topics:
            self._refused_topics.remove(topic)
            self._log(f"The broker takes {topic} now.")

    def _on_connect(self, client: Client, _: Any, __: Any, reason: ReasonCode, ___: Any) -> None:
        if reason.is_failure:
            self._refusal = reason
        else:
            self._accepted, self.working_protocol = True, self._protocol
