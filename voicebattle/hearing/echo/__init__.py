"""Removes the game's own sound from what the microphone hears."""
