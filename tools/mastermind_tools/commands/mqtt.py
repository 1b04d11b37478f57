"""`mastermind mqtt`: join modules to room software."""

from contextlib import suppress
from pathlib import Path

import click

from mastermind_tools.mqtt import service
from mastermind_tools.mqtt.address import read_address
from mastermind_tools.mqtt.bridge import Bridge
from mastermind_tools.mqtt.wanted import read_wanted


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
@click.option(
    "--runs",
    type=click.Path(dir_okay=False, path_type=Path),
    help="Append a CSV row to this file for each run that ends.",
)
@click.option("--no-discovery", is_flag=True, help="Do not announce modules to Home Assistant.")
@click.option("--systemd", is_flag=True, help="Print a service unit for these options, and end.")
def mqtt(
    url: str,
    port: str | None,
    topic: str | None,
    ca_file: str | None,
    name: str | None,
    runs: Path | None,
    no_discovery: bool,
    systemd: bool,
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
      mastermind/reset     a message here resets every module

    mqtts:// uses TLS. To log in, write mqtt://NAME@HOST or set MASTERMIND_MQTT_USERNAME,
    and set MASTERMIND_MQTT_PASSWORD.
    """
    address = read_address(url, ca_file)
    wanted = read_wanted(port, name, topic)
    if systemd:
        click.echo(service.unit(address, wanted, ca_file, not no_discovery, runs), nl=False)
        return
    with suppress(KeyboardInterrupt):
        Bridge(address, wanted, not no_discovery, runs).run()
