"""Settings: their table, the games, the pins, and the file that holds them."""
