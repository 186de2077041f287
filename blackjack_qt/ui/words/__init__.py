"""The game in words, for any language."""
