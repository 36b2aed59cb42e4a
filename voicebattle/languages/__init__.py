"""Every word that the game hears, says, shows or prints: one folder of data for each language."""
