"""Stands in for `machine`. Transfers take the time that they take on the wire."""

import errno
import hashlib

import world


class Pin:
    IN, OUT, OPEN_DRAIN = range(3)
    PULL_UP = 1

    def __init__(self, gpio: int, mode: int = -1, pull: int = 0, value: int = 0) -> None:
        self.gpio = gpio
        pins = world.current.pins
        self._use = {pins[use]: use for use in pins}.get(gpio)
        self.init(mode, pull, value)

    def init(self, mode: int, pull: int = 0, value: int = 0) -> None:
        self._mode = mode
        self._pulled_up = pull == Pin.PULL_UP
        outputs = world.current.driven
        (outputs.add if mode == Pin.OUT else outputs.discard)(self.gpio)
        self.value(value)

    def value(self, level: int | None = None) -> int:
        outside = world.current
        if level is None:
            if self._use == "sda":
                return int(not outside.display_mode.startswith("sda-"))
            if self._mode == Pin.OUT:
                return int(self.gpio in outside.high)
            return int(self._pulled_up and not outside.is_grounded(self.gpio))
        if self._mode in (Pin.OUT, Pin.OPEN_DRAIN):
            falls = self.gpio in outside.high and not level
            outside.drive(self.gpio, int(bool(level)))
            if falls and self._use == "scl" and outside.display_mode == "sda-low":
                outside.display_mode = "ok"
        return int(self.gpio in outside.high)

    __call__ = value

    def on(self) -> None:
        self.value(1)

    def off(self) -> None:
        self.value(0)


def unique_id() -> bytes:
    return bytes(hashlib.sha256(f"board {world.current.seed}".encode()).digest()[:8])


def bitstream(pin: Pin, encoding: int, timing: tuple[int, ...], frame: bytearray) -> None:
    outside = world.current
    outside.now += 8 * len(frame) * (timing[0] + timing[1]) // 1000
    if pin.gpio == outside.pins["led_data"]:
        # A refresh, here and on the display, is no sign that anything is going on.
        outside.emit("leds", frame.hex(), activity=frame.hex() != outside.led_frame)
        outside.led_frame = frame.hex()


class PWM:
    def __init__(self, pin: Pin, freq: int, duty_u16: int) -> None:
        self._wired = pin.gpio == world.current.pins.get("buzzer")
        self._hertz = freq
        self._tone = 0
        self.duty_u16(duty_u16)

    def freq(self, hertz: int) -> None:
        self._hertz = hertz
        self.duty_u16(self._duty)

    def duty_u16(self, duty: int) -> None:
        self._duty = duty
        tone = self._hertz if duty and self._wired else 0
        if tone != self._tone:
            self._tone = tone
            world.current.emit("tone", tone)


class I2C:
    def __init__(self, block: int, sda: Pin, scl: Pin, freq: int, timeout: int = 50_000) -> None:
        pins = world.current.pins
        self._wired = (sda.gpio, scl.gpio) == (pins["sda"], pins["scl"])
        self._hertz = freq
        self._timeout_us = timeout

    def writevto(self, address: int, buffers: tuple[bytes, ...]) -> int:
        outside = world.current
        self._address(address)
        message = b"".join([bytes(buffer) for buffer in buffers])
        if outside.display_mode == "short":
            outside.display_mode = "ok"
            message = message[: len(message) // 2]
        self._clock_out(len(message))
        before = outside.panel.snapshot()
        outside.panel.write(message)
        outside.emit("i2c", message.hex(), activity=False)
        if outside.panel.snapshot() != before:
            outside.last_drawn = outside.now
        return len(message)

    def readfrom_into(self, address: int, buffer: bytearray) -> None:
        self._address(address)
        self._clock_out(1)
        outside = world.current
        buffer[0] = 0xFF if outside.display_mode == "status-ff" else 0 if outside.panel.on else 0x40

    def _address(self, address: int) -> None:
        outside = world.current
        if outside.display_mode.startswith("sda-"):
            outside.now += self._timeout_us
            raise OSError(errno.ETIMEDOUT)
        self._clock_out(1)
        if (
            outside.display_mode == "absent"
            or address != outside.display_address
            or not self._wired
        ):
            raise OSError(errno.EIO)

    def _clock_out(self, count: int) -> None:
        us = count * 9_000_000 // self._hertz
        world.current.now += min(us, self._timeout_us)
        if us > self._timeout_us:
            raise OSError(errno.ETIMEDOUT)


class UART:
    def __init__(self, block: int, baud: int, tx: Pin, rx: Pin, txbuf: int, rxbuf: int) -> None:
        pins = world.current.pins
        self._wired = (tx.gpio, rx.gpio, baud) == (pins["tx"], pins["rx"], world.current.baud)
        self._capacity = rxbuf
        self._received = b""

    def any(self) -> int:
        outside = world.current
        arrivals = outside.uart_arrivals
        while arrivals and arrivals[0][0] <= outside.now:
            byte = arrivals.pop(0)[1]
            outside.last_activity = outside.now
            if self._wired and len(self._received) < self._capacity:
                self._received += bytes([byte])
        return len(self._received)

    def readinto(self, buffer: bytearray, count: int) -> int:
        taken, self._received = self._received[:count], self._received[count:]
        buffer[: len(taken)] = taken
        return len(taken)

    def write(self, data: bytes, start: int, count: int) -> None:
        if self._wired:
            world.current.emit("uart", data[start : start + count].hex())
