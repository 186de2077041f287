"""Takes input to the engine, the save and the screen, in that order."""
