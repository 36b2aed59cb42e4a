"""Grids, ships and rules. No I/O, clock or global randomness."""
