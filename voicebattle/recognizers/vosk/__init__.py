"""Vosk, the small recogniser."""
