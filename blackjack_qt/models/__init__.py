"""Qt item models of what is shown."""
