"""Turn the sound of one utterance into likely words."""
