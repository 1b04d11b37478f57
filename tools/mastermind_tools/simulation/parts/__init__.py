"""Models of the parts on the face. They run on CPython and, in the browser, on MicroPython."""
