"""Grids, ships, rules and the computer opponent. No I/O, clock or global randomness."""
