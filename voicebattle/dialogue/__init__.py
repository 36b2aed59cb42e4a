"""One seat's conversation: the decision to act, ask or ignore, and the open question."""
