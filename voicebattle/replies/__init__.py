"""Chooses the sentences and sounds for each of the console's announcements."""
