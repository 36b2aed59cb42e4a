"""One module for each command. Its `run` takes the parsed flags and returns the exit code."""
