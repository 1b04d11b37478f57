# Mastermind Restricted. Starts the module at power-on.

import os
import sys

# MicroPython has a `neopixel` of its own frozen in. Adafruit's, in /lib, must be found first.
sys.path.remove(".frozen")
sys.path.append(".frozen")

from mastermind.assembly import assemble
from mastermind.drivers.usb import UsbStream
from mastermind.runner import run

TYPE_CHECKING = False
if TYPE_CHECKING:
    from mastermind.app import App


def start() -> "App":
    return assemble(UsbStream(), os.urandom)


run(start)
