"""The table as a scene of sprites."""
