"""The real firmware on the virtual board, running no faster than real time, behind a TCP port."""

import json
import select
import socket
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import Any

from mastermind_tools.simulation.board import Board, Build
from mastermind_tools.virtual.board import VirtualBoard

LOOPBACK = "127.0.0.1"
_SLICE_MS = 10


class LiveModule:
    def __init__(
        self, settings: dict[str, Any], backend: Callable[[Build], Board] = VirtualBoard
    ) -> None:
        self._board = backend(Build(json.dumps(settings).encode()))
        self._board.wait(500)
        self._listener = socket.create_server((LOOPBACK, 0))
        self._client: socket.socket | None = None
        self._turn = threading.Lock()
        self._closing = False
        self.port: int = self._listener.getsockname()[1]
        self.url = f"socket://{LOOPBACK}:{self.port}"
        self._thread = threading.Thread(target=self._run, daemon=True)
        self._thread.start()

    @contextmanager
    def by_hand(self) -> Iterator[Board]:
        """Hold its time still, to work its keys or look at its face."""
        with self._turn:
            yield self._board

    @property
    def solved(self) -> bool:
        return bool(self._board.face.solved)

    def close(self) -> None:
        self._closing = True
        self._thread.join()
        self._hang_up()
        self._listener.close()
        self._board.__exit__()

    def _run(self) -> None:
        while not self._closing:
            due = time.monotonic() + _SLICE_MS / 1000
            with self._turn:
                self._receive()
                self._board.wait(_SLICE_MS)
                events, self._board.events = self._board.events, []
            said = "".join(value for _, kind, value in events if kind == "console")
            if said and self._client:
                with suppress(ConnectionError):
                    self._client.sendall(bytes.fromhex(said))
            time.sleep(max(due - time.monotonic(), 0.001))

    def _receive(self) -> None:
        if not select.select([self._client or self._listener], [], [], 0)[0]:
            return
        if self._client is None:
            self._client = self._listener.accept()[0]
            self._client.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            return
        with suppress(ConnectionError):
            if data := self._client.recv(4096):
                self._board.send(data)
                return
        self._hang_up()

    def _hang_up(self) -> None:
        if self._client:
            self._client.close()
        self._client = None
