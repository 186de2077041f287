"""The rules of play, and the secrets: the order of the shoe and the hole card."""
