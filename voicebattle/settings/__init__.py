"""What a player can set, and the values that each setting takes."""
