"""Where the broker is, and how to log in. No message repeats the URL: it may hold a password."""

import os
import ssl
from dataclasses import dataclass, field
from urllib.parse import unquote, urlsplit

from mastermind_tools.errors import UserError

USERNAME_VARIABLE = "MASTERMIND_MQTT_USERNAME"
PASSWORD_VARIABLE = "MASTERMIND_MQTT_PASSWORD"
_DEFAULT_PORTS = {"mqtt": 1883, "mqtts": 8883}


@dataclass(frozen=True)
class Address:
    host: str
    port: int
    tls: ssl.SSLContext | None
    username: str | None
    password: str | None = field(repr=False)

    def __str__(self) -> str:
        return f"[{self.host}]:{self.port}" if ":" in self.host else f"{self.host}:{self.port}"


def read_address(url: str, ca_file: str | None = None) -> Address:
    try:
        parts = urlsplit(url.strip())
        host, port = parts.hostname or "", parts.port
        host.encode("idna")  # as the socket will
    except ValueError:
        raise _bad_url("has a host or port that cannot be read") from None
    if parts.scheme not in _DEFAULT_PORTS:
        raise _bad_url("must begin with mqtt:// or mqtts://")
    if parts.password is not None:
        raise UserError(
            f"Other users can read a password in a URL. Put it in {PASSWORD_VARIABLE} instead."
        )
    if not host or " " in host or port == 0:
        raise _bad_url("has a host or port that cannot be read")
    if parts.path.strip("/") or parts.query or parts.fragment:
        raise _bad_url("must end after the port (the prefix goes in --topic)")
    if ca_file and parts.scheme != "mqtts":
        raise UserError("--ca-file is for TLS. Begin the URL with mqtts://, or leave it out.")

    username = unquote(parts.username or "") or os.environ.get(USERNAME_VARIABLE) or None
    password = os.environ.get(PASSWORD_VARIABLE) or None
    if password and not username:
        raise UserError(
            f"{PASSWORD_VARIABLE} needs a user name: write mqtt://NAME@HOST, "
            f"or set {USERNAME_VARIABLE}."
        )
    if not f"{username}{password}".isprintable():
        raise UserError("The user name or password holds a line end or a stray byte. Retype it.")
    tls = _tls(ca_file) if parts.scheme == "mqtts" else None
    return Address(host, port or _DEFAULT_PORTS[parts.scheme], tls, username, password)


def _bad_url(fault: str) -> UserError:
    return UserError(f"The broker's URL {fault}. Write it as mqtt://HOST or mqtt://HOST:1883.")


def _tls(ca_file: str | None) -> ssl.SSLContext:
    try:
        context = ssl.create_default_context(cafile=ca_file)
    except ssl.SSLError as error:
        raise UserError(f"{ca_file} holds no certificate. Give the CA's PEM file.") from error
    if ca_file:
        # Python 3.13 would refuse a CA that states no key usage, as Mosquitto's manual makes it.
        context.verify_flags &= ~ssl.VERIFY_X509_STRICT
    return context
