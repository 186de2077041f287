"""The table screen and its controls."""
