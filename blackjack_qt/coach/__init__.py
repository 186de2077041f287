"""Exact odds, from only what a player can see. Modules that need numpy are imported off the UI thread."""
