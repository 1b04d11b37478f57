"""`mastermind mqtt`: join modules to room software."""

from contextlib import suppress

import click
import serial

from mastermind.config import settings, validators
from mastermind_tools.device.ports import why_not_open
from mastermind_tools.errors import UserError
from mastermind_tools.mqtt import service
from mastermind_tools.mqtt.address import read_address, read_prefix
from mastermind_tools.mqtt.bridge import Bridge
from mastermind_tools.mqtt.roster import Wanted


@click.command()
@click.argument("url", metavar="mqtt://HOST[:PORT]")
@click.option("--name", metavar="NAME", help="Serve only the module of this name, on any port.")
@click.option(
    "--port",
    metavar="PORT",
    help="Serve only the module on this device or pyserial URL.  [default: every Pico]",
)
@click.option(
    "--topic",
    metavar="PREFIX",
    help="The prefix of a single module.  [default: mastermind/NAME, or mastermind with no name]",
)
@click.option(
    "--ca-file",
    type=click.Path(exists=True, dir_okay=False),
    help="For mqtts://, the certificate of your own CA.  [default: the system's]",
)
@click.option("--no-discovery", is_flag=True, help="Do not announce modules to Home Assistant.")
@click.option("--systemd", is_flag=True, help="Print a service unit for these options, and end.")
def mqtt(
    url: str,
    port: str | None,
    topic: str | None,
    ca_file: str | None,
    name: str | None = None,
    no_discovery: bool = False,
    systemd: bool = False,
) -> None:
    """Join the modules that are plugged in to an MQTT broker.

    It waits for the broker and the boards, outlives the loss of either, and ends on Ctrl-C.

    \b
      PREFIX/state         retained JSON: phase, leds, left, exact, misplaced,
                           enabled, lockout, time, record
      PREFIX/event         each console line
      PREFIX/run           JSON: the record of each finished run
      PREFIX/availability  retained: online or offline
      PREFIX/command       takes one console command, not retained

    mqtts:// uses TLS. To log in, write mqtt://NAME@HOST or set MASTERMIND_MQTT_USERNAME,
    and set MASTERMIND_MQTT_PASSWORD.
    """
    address = read_address(url, ca_file)
    prefix = None if topic is None else read_prefix(topic)
    wanted = Wanted(port, None if name is None else _read_name(name), prefix)
    if port is not None:
        try:
            serial.serial_for_url(port, do_not_open=True)
        except (ValueError, OSError) as error:  # no wait would help
            raise why_not_open(port, error) from error
    if systemd:
        click.echo(service.unit(address, wanted, ca_file, not no_discovery), nl=False)
        return
    with suppress(KeyboardInterrupt):
        Bridge(address, wanted, not no_discovery).run()


def _read_name(text: str) -> str:
    try:
        name = validators.name(text, settings.DEFAULTS)
    except ValueError as wanted:
        raise UserError(f"--name needs {wanted}.") from None
    if not name:
        raise UserError("--name needs the module's setting `name`, as in --name safe.")
    return str(name)
