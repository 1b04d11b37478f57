"""Turns art that is kept as text into pixels: a byte is eight rows of one column."""

from framebuf import GS8, MONO_VLSB, FrameBuffer


def cut_sheet(sheet: bytes) -> list[bytearray]:
    """Return the glyphs that stand side by side in a sheet, and a blank at index -1."""
    stride = sheet.index(b"\n") + 1
    height = len(sheet) // stride
    # Read as a grayscale picture in which "." is clear, the text converts at the speed of C.
    text = FrameBuffer(bytearray(sheet), stride, height, GS8)
    glyphs, x = [], 0
    for top_row in sheet[:stride].split():
        width = len(top_row)
        glyphs.append(bytearray(width * height // 8))
        FrameBuffer(glyphs[-1], width, height, MONO_VLSB).blit(text, -x, 0, ord("."))
        x += width + 1
    return glyphs + [bytearray(len(glyphs[-1]))]
