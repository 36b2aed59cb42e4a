"""What each key and request does in each phase of a game."""
