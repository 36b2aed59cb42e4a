"""Fits what free words mean to a language's examples."""
