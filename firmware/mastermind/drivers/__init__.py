"""All that touches the hardware, one part to a file. Nothing does so at import."""

# What the USB stream gives in place of a byte, once, after so long a silence.
PAUSE, PAUSE_MS = -2, 1000
