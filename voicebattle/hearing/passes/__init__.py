"""The passes over one utterance, each of which gives odds on what was said."""
