"""Replies to questions: about the board, the rules, and what to say."""
