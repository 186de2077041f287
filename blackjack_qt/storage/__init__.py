"""The save file."""
