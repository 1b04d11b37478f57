import socket
import subprocess
import sys
from contextlib import closing

import pytest
import serial

from host_tests.tools.chip.support import running, said, values
from mastermind_tools.chip.bridge import serve
from mastermind_tools.chip.tcp_relay import LOOPBACK, Relay

pytestmark = pytest.mark.chip


def mpremote(url, *command):
    arguments = [sys.executable, "-m", "mpremote", "connect", url, *command]
    return subprocess.run(arguments, capture_output=True, text=True, check=True, timeout=120).stdout


def test_mpremote_copies_a_file_and_connects_again(tmp_path):
    content = bytes(range(256)) * 20
    (tmp_path / "data").write_bytes(content)
    with running("pass") as board, serve(board) as url:
        mpremote(url, "cp", str(tmp_path / "data"), ":data")
        assert board.files()["data"] == content
        assert mpremote(url, "eval", "len(open('data', 'rb').read())").strip() == "5120"


def test_a_connection_outlasts_a_reset():
    program = "print('reset by', machine.reset_cause())"
    with (
        running(program) as board,
        serve(board) as url,
        serial.serial_for_url(url, timeout=60) as port,
    ):
        port.write(b"machine.reset()\r")
        assert port.read_until(b"reset by 3").endswith(b"reset by 3")
        assert len(values(board, "restart")) == 1


def test_the_port_is_closed_while_there_is_no_client():
    program = "while True: print('tick'); time.sleep_ms(100)"
    with running(program) as board:
        with serve(board, port_closes=True) as url:
            board.wait(1000)
            assert said(board) == ""
            with serial.serial_for_url(url, timeout=60) as port:
                assert port.read_until(b"tick\r\n").endswith(b"tick\r\n")
        board.show()
        board.wait(300)
        assert "tick" in board.show()["console"]


def test_a_flood_of_input_waits_in_the_client_and_no_record_is_kept():
    with (
        running("while True: print('deaf', end=''); time.sleep_ms(5)") as board,
        socket.create_server((LOOPBACK, 0)) as listener,
        socket.create_connection(listener.getsockname()) as client,
        closing(Relay(board, listener, port_closes=True)) as relay,
    ):
        client.setblocking(False)
        assert client.send(bytes(100_000)) > 30_000
        for _ in range(50):
            relay.listen(0.01)
            relay.run(10)
            relay.forget()
        assert b"deaf" in client.recv(1000)
        assert 0 < board.input_waiting() <= 8192
        board.face.observe("console", b"\n".hex())  # ends whatever is left of a line
        assert (board.events, board.face.take_console()) == ([], [""])
