"""Files that players write themselves: settings, house rules and patterns."""
