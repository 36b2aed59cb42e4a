"""Answers to questions about the game. Nothing here changes it."""
