"""Microphones and loudspeakers: opening them, and following where their sound goes."""
