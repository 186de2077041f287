"""The kinds of play that a table is used for."""
