"""Optional behaviour, a file to each. table.py says when each one is on."""
