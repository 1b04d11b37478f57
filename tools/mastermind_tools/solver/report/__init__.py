"""Shows a puzzle and its analysis: as text, as JSON, or as cards to print."""
