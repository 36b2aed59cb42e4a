"""What the tests and benchmarks play the game with."""
