"""The play loop, and all that joins the console to a player."""
