"""The bridge against mosquitto, with no board."""

import signal
import socket
import ssl
import subprocess

import pytest

from host_tests.tools.mqtt.support import LOOPBACK, PATIENCE_S, Room, program
from mastermind_tools.mqtt.address import read_address


@pytest.fixture
def guarded(broker, tmp_path):
    """Start a listener that wants TLS and a password, and return its URL."""
    subprocess.run(
        f"{program('openssl')} req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes "
        f"-keyout key.pem -out ca.pem -subj /CN=room -addext subjectAltName=IP:{LOOPBACK}".split(),
        cwd=tmp_path,
        check=True,
        capture_output=True,
    )
    users = tmp_path / "users"
    subprocess.run([program("mosquitto_passwd"), "-b", "-c", users, "gm", "hunter2"], check=True)
    broker.start(f"certfile {tmp_path}/ca.pem\nkeyfile {tmp_path}/key.pem\npassword_file {users}")
    return f"mqtts://gm@{LOOPBACK}:{broker.guarded_port}"


def test_tls_and_a_password(guarded, broker, start_bridge, keep, tmp_path):
    room = keep(Room(broker.port, "room 1/safe"))
    bridge = start_bridge(
        guarded,
        *("--ca-file", tmp_path / "ca.pem", "--topic", "room 1/safe/"),
        env={"MASTERMIND_MQTT_PASSWORD": "hunter2"},
    )
    room.sees("offline")
    assert "module is offline" in room.ask("reset", "error:")
    bridge.process.send_signal(signal.SIGINT)
    assert bridge.process.wait(PATIENCE_S) == 0
    assert "hunter2" not in bridge.output()


@pytest.mark.parametrize(
    ("password", "trusted", "cause"),
    [("hunter22", True, "refused the login"), ("hunter2", False, "is not trusted")],
)
def test_what_has_never_worked_ends_it(guarded, start_bridge, tmp_path, password, trusted, cause):
    options = ("--ca-file", tmp_path / "ca.pem") if trusted else ()
    bridge = start_bridge(guarded, *options, env={"MASTERMIND_MQTT_PASSWORD": password})
    assert bridge.process.wait(PATIENCE_S) == 1
    assert cause in bridge.output()
    assert "hunter2" not in bridge.output()


def test_a_ca_of_one_s_own_is_not_checked_strictly(guarded, tmp_path, monkeypatch):
    def as_in_python_3_13(**options):
        context = create(**options)
        context.verify_flags |= ssl.VERIFY_X509_STRICT
        return context

    create = ssl.create_default_context
    monkeypatch.setattr(ssl, "create_default_context", as_in_python_3_13)
    own = read_address(guarded, str(tmp_path / "ca.pem")).tls
    assert not own.verify_flags & ssl.VERIFY_X509_STRICT
    assert (own.verify_mode, own.check_hostname) == (ssl.CERT_REQUIRED, True)
    assert read_address(guarded).tls.verify_flags & ssl.VERIFY_X509_STRICT


@pytest.mark.slow
def test_it_tries_mqtt_3_until_a_broker_has_taken_5(start_bridge):
    stranger, too_new, hang_up = b"HTTP/1.1 400 Bad Request\r\n\r\n" * 9, b"\x20\x02\x00\x01", b""
    accepted = b"\x20\x03\x00\x00\x00"
    replies = [stranger, stranger, too_new, hang_up, hang_up, hang_up, accepted, *[hang_up] * 3]
    levels = []
    with socket.create_server((LOOPBACK, 0)) as listener:
        listener.settimeout(PATIENCE_S)
        bridge = start_bridge(f"mqtt://{LOOPBACK}:{listener.getsockname()[1]}")
        for reply in replies:
            with listener.accept()[0] as client:
                levels.append(client.recv(4096).partition(b"MQTT")[2][0])
                client.sendall(reply)
    assert levels == [5, 4, 5, 4, 5, 4, 5, 5, 5, 5]
    assert "Check the port" in bridge.output()


def test_a_refused_state_is_reported_and_sent_again(broker, module, start_bridge, keep, tmp_path):
    rules = tmp_path / "acl"
    rules.write_text("topic mastermind/availability\ntopic mastermind/command\n")
    broker.start(f"allow_anonymous true\nacl_file {rules}")
    room = keep(Room(broker.port))
    bridge = start_bridge(f"mqtt://{LOOPBACK}:{broker.guarded_port}", port=module().url)
    bridge.says("The broker refused mastermind/state (Not authorized)")
    rules.write_text("topic #\n")
    broker.reload()
    room.until(lambda: room.all("state"))
    assert room.state()["phase"] == "playing"
    assert bridge.output().count("refused mastermind/state") == 1
