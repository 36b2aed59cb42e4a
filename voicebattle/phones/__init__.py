"""A private console on each player's phone: the server, its seats and the page."""
