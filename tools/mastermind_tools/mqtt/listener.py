"""The connection on which commands arrive, and the check that they are fresh.

It is apart from the one that publishes. A broker sends in order, and drops what piles up, so a
flood of commands would otherwise hold up its answers to the state.
"""

import math
import time
from collections.abc import Callable
from typing import Any

from paho.mqtt.client import Client, MQTTMessage
from paho.mqtt.reasoncodes import ReasonCode
from paho.mqtt.subscribeoptions import SubscribeOptions

from mastermind_tools.mqtt.channel import Channel
from mastermind_tools.mqtt.client import KEEPALIVE_S, V5, BrokerClient
from mastermind_tools.mqtt.wanted import DEFAULT_PREFIX

RESET_TOPIC = f"{DEFAULT_PREFIX}/reset"
OLDEST_COMMAND_S = 5.0
PING_S = 1.0
# ioBroker sends a topic's last message as if it were new, 0.2 s after a subscription and perhaps
# again after 2 s. Only in MQTT 5 can a client decline old messages.
OLD_MESSAGES_S = 3.0


class Listener:
    def __init__(self, client: BrokerClient, channel: Channel, log: Callable[[str], None]) -> None:
        self.client = client
        self.refusal: ReasonCode | None = None
        self._inbox = channel.inbox
        self._topics = (f"{channel.prefix}/command", RESET_TOPIC)
        self._log = log
        self._old_until = math.inf
        self._active_at = time.monotonic()
        client.on_connect = self._on_connect
        client.on_subscribe = self._on_subscribe
        client.on_message = self._on_message

    @property
    def takes_commands(self) -> bool:
        """The first ping is sent when the old messages are over, so its answer follows them."""
        return time.monotonic() >= self._old_until and bool(self.client.fresh_since)

    def listen(self, seconds: float) -> bool:
        """Take commands for so long, and return whether the connection still stands."""
        due = time.monotonic() + seconds
        while (left := due - time.monotonic()) > 0:
            if self.client.loop(left):
                return False
        self._inbox.sum_up()
        if time.monotonic() >= self._old_until:
            self.client.ping(PING_S)
        if self._is_fresh():
            self._active_at = time.monotonic()
        # Answers that were dropped in a flood leave the pings behind until the next connection.
        return time.monotonic() - self._active_at < KEEPALIVE_S

    def _is_fresh(self) -> bool:
        return abs(time.time() - self.client.fresh_since) <= OLDEST_COMMAND_S

    def _on_connect(self, client: Client, _: Any, __: Any, reason: ReasonCode, ___: Any) -> None:
        if reason.is_failure:
            self.refusal = reason
        elif client.protocol == V5:
            only_new = SubscribeOptions(
                retainAsPublished=True, retainHandling=SubscribeOptions.RETAIN_DO_NOT_SEND
            )
            client.subscribe([(topic, only_new) for topic in self._topics])
        else:
            client.subscribe([(topic, 0) for topic in self._topics])

    def _on_subscribe(
        self, client: Client, _: Any, mid: int, reasons: list[ReasonCode], __: Any
    ) -> None:
        self._old_until = time.monotonic() + (0 if client.protocol == V5 else OLD_MESSAGES_S)
        for topic, reason in zip(self._topics, reasons, strict=False):
            if reason.is_failure:
                self._log(f"No command can arrive on {topic}. Let this user read it.")

    def _on_message(self, client: Client, _: Any, message: MQTTMessage) -> None:
        self._active_at = time.monotonic()
        is_reset = message.topic == RESET_TOPIC
        # An empty message clears a retained one, and only MQTT 5 shows whether that is meant.
        if not (message.payload or (is_reset and client.protocol == V5 and not message.retain)):
            return
        if message.retain:
            self._inbox.refuse("a retained command is never run; send it without retain")
        elif not self.takes_commands:
            self._inbox.refuse("the command may be an old one, sent again by the broker")
        elif not self._is_fresh():
            self._inbox.refuse("the command was held up on its way, and was dropped")
        else:
            self._inbox.offer(b"reset" if is_reset else bytes(message.payload))
