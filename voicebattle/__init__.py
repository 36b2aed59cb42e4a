"""The 1989 Electronic Talking Battleship, played by voice."""
