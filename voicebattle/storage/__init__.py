"""Files that players keep: settings, saved games, patterns, house rules and cards."""
