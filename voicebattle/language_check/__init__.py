"""Check a language's folder against English, and against what the game needs of it."""
