"""Cuts the microphone's stream, or a recording, into utterances."""
