"""The browser page: its files, and the code that it runs on MicroPython."""
