"""Turns words into meanings: the grammar's commands, and free phrasings of them."""
