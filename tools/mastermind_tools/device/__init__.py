"""All that talks to a real board."""
