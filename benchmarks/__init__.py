"""Measurements of hearing, speed, memory and the opponents. See docs/benchmarks.md."""
