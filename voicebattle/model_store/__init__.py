"""Fetches and keeps models, and checks what this machine can run."""
