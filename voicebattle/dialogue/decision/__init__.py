"""Whether to act on what was heard, to ask about it, or to ignore it."""
