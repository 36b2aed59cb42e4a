"""The sitting's side of a game with a distant friend."""
