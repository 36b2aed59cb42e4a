"""One sitting: the table that holds the game, the room's seat at it, and the narrator."""
