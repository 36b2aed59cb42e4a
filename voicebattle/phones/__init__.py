"""The phones' page, and the server that carries it. It knows nothing of the game."""
