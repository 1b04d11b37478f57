"""What releases installed. Any other firmware was built from changed sources."""

from typing import NamedTuple


class Released(NamedTuple):
    folder: str
    main_sha256: str
    sums_sha256: str | None = None  # of the list of checksums that --source leaves


RELEASED = {
    "1.0.0": Released(
        "mastermind-63b9df5be665",
        "606492156b2b1baaba6162e47fcb46e579145e3350a84c6b943457afb5079188",
    ),
    "1.1.0": Released(
        "mastermind-14115e434df5",
        "beea49f28939334157c351ddd00e988e8f38801efae6c19f9f07b4068beb7239",
        "daa3df8d0573c6aa88229d77ae63384f670d0bb8f889a0507e272985409c902b",
    ),
    "1.2.0": Released(
        "mastermind-0f63af2bb3a9",
        "ea0149994157a7c96ed329f95be9e672076ab6e52048da81e70a539c800f25b0",
        "91cd50632b32a4da9be7afcd1667802b072a43be49673a2ebcb4594b233cfa2d",
    ),
}

# The modules in those packs, by which a maker's own can be named.
MODULE_NAMES = """
    __init__ _collector _config_entries _config_scalars _config_tokens _glyph_art _interpreter
    _layouts _memory _outputs _reports _ring_round _small_layout adafruit_pixelbuf app assembly
    board buzzer callers_memory collector colors commands config_edit config_entries config_file
    config_tokens connector console controls debounce digitalio displays dserial dserial_frames
    enabling event_queue feature game glyphs guarded_reset history i2c interpreter keys
    large_glyphs layouts lights lines lockout loopback menu menu_entries menu_key neopixel
    neopixel_write oled outputs parts pinout prize ready_made record report ring ring_round
    runner saved_game scores scoring screen secret selftest settings sheet sleep small_glyphs
    small_layout staff_wires stopwatch storage switch text time_limit two_players uart usb
    validators verdict watchdog wires
""".split()  # noqa: SIM905
