"""The computer's opponents, hints and reviews. They see only what has been announced."""
