"""A broker that behaves as ioBroker's does before its version 8.

It hangs up on MQTT 5, and sends a topic's last message again 0.2 s after each subscription, not
marked as retained.
"""

import socketserver
import threading
from contextlib import suppress

from paho.mqtt import client as mqtt

from host_tests.tools.mqtt.support import LOOPBACK


def _text(body):
    end = 2 + int.from_bytes(body[:2])
    return body[2:end].decode(), body[end:]


class _Session(socketserver.StreamRequestHandler):
    disable_nagle_algorithm = True

    def handle(self):
        self.filters = []
        self.server.sessions.append(self)
        with suppress(OSError, IndexError):
            while True:
                head, body = self._packet()
                self.server.kinds.add(kind := head & 0xF0)
                if kind == mqtt.CONNECT and body[6] == 5:
                    return
                self._answer(kind, head & 6, body)

    def _packet(self):
        head, length, shift = self.rfile.read(1)[0], 0, 0
        while (byte := self.rfile.read(1)[0]) & 128:
            length, shift = length | (byte & 127) << shift, shift + 7
        return head, self.rfile.read(length | byte << shift)

    def _answer(self, kind, qos, body):
        if kind == mqtt.CONNECT:
            self._send(mqtt.CONNACK, b"\0\0")
        elif kind == mqtt.PINGREQ and self.server.pings_to_drop:
            self.server.pings_to_drop -= 1
        elif kind == mqtt.PINGREQ:
            self._send(mqtt.PINGRESP, b"")
        elif kind == mqtt.PUBLISH:
            topic, rest = _text(body)
            self.server.last[topic] = rest[2:] if qos else rest
            for session in self.server.sessions:
                session.pass_on([topic])
            if qos:
                self._send(mqtt.PUBACK, rest[:2])
        elif kind == mqtt.SUBSCRIBE:
            rest, granted = body[2:], b""
            while rest:
                wanted, rest = _text(rest)
                self.filters.append(wanted)
                rest, granted = rest[1:], granted + b"\0"
            self._send(mqtt.SUBACK, body[:2] + granted)
            threading.Timer(0.2, lambda: self.pass_on(list(self.server.last))).start()

    def pass_on(self, topics):
        for topic in topics:
            if any(mqtt.topic_matches_sub(wanted, topic) for wanted in self.filters):
                body = len(topic).to_bytes(2) + topic.encode() + self.server.last[topic]
                self._send(mqtt.PUBLISH, body)

    def _send(self, kind, body):
        high, low = divmod(len(body), 128)
        with suppress(OSError):
            self.request.sendall(bytes([kind, low | 128, high] if high else [kind, low]) + body)


class OldBroker(socketserver.ThreadingTCPServer):
    daemon_threads = True

    def __init__(self):
        super().__init__((LOOPBACK, 0), _Session)
        self.port = self.server_address[1]
        self.pings_to_drop = 0
        self.sessions, self.last, self.kinds = [], {}, set()
        threading.Thread(target=self.serve_forever, args=(0.02,), daemon=True).start()

    def close(self):
        self.shutdown()
        self.server_close()
