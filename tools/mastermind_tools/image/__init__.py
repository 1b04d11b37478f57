"""What goes on a board, made on the computer: the pack, MicroPython's image, and UF2 files."""
