"""Microphone, echo removal, end of speech, recognisers, and how sure a hearing is."""
