"""The keyboard, the transcript and the optional view of the grids."""
