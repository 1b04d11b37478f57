"""Models of the display and the LEDs. They run on CPython and, in the browser, on MicroPython."""
