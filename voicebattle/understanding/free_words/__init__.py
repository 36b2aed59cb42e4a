"""Finds the command that a sentence in the player's own words means."""
