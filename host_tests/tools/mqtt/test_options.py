import pytest
from click.testing import CliRunner

from mastermind_tools.commands.mqtt import mqtt
from mastermind_tools.mqtt import address
from mastermind_tools.mqtt.bridge import Bridge

HOME = "mqtt://127.0.0.1"


@pytest.fixture(autouse=True)
def _nothing_starts(monkeypatch):
    monkeypatch.setattr(Bridge, "run", lambda self: pytest.fail("it was accepted"))
    monkeypatch.delenv(address.USERNAME_VARIABLE, raising=False)
    monkeypatch.delenv(address.PASSWORD_VARIABLE, raising=False)


def refusal(*arguments, **env):
    result = CliRunner().invoke(mqtt, arguments, env=env, catch_exceptions=False)
    assert result.exit_code == 1
    assert "hunter2" not in result.output
    return result.stderr


@pytest.mark.parametrize(
    ("url", "where", "user"),
    [
        ("mqtt://localhost", "localhost:1883", None),
        ("MQTTS://localhost/", "localhost:8883", None),
        ("mqtt://game%40room@[::1]:1884", "[::1]:1884", "game@room"),
    ],
)
def test_a_url_is_read(url, where, user):
    read = address.read_address(url)
    assert (str(read), read.username) == (where, user)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["localhost:1883"], "must begin with mqtt://"),
        (["http://localhost"], "must begin with mqtt://"),
        (["gm:hunter2@localhost"], "must begin with mqtt://"),
        (["mqtt://"], "host or port"),
        (["mqtt://local..host"], "host or port"),
        (["mqtt://[::1"], "host or port"),
        ([HOME + ":0"], "host or port"),
        ([HOME + ":70000"], "host or port"),
        (["mqtt://gm:hunter2/x@localhost"], "host or port"),
        (["mqtt://gm:hunter2@localhost"], "MASTERMIND_MQTT_PASSWORD"),
        ([HOME + "/room"], "--topic"),
        ([HOME + "?password=hunter2"], "must end after the port"),
        *(([HOME, "--topic", bad], "--topic needs") for bad in ("", "/", "a/#", "+", "$SYS", "\0")),
        *(([HOME, "--name", bad], "--name needs") for bad in ("", "a/b", "#", "x" * 21)),
        ([HOME, "--port", "nonsense://"], "Cannot open nonsense://"),
        ([HOME, "--runs", f"{__file__}/runs.csv"], "Cannot write to"),
        ([HOME, "--ca-file", __file__], "mqtts://"),
        (["mqtts://127.0.0.1", "--ca-file", __file__], "holds no certificate"),
    ],
)
def test_bad_arguments_are_named(arguments, cause):
    assert cause in refusal(*arguments)


def test_a_password_needs_a_user_and_one_line():
    assert "needs a user name" in refusal(HOME, MASTERMIND_MQTT_PASSWORD="hunter2")
    assert "line end" in refusal("mqtt://gm@127.0.0.1", MASTERMIND_MQTT_PASSWORD="hunter2\r")
