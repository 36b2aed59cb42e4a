"""Wires a game together from the command line's choices, and runs its loop."""
