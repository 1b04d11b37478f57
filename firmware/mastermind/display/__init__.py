"""What the display shows, and the art that it is drawn with."""
