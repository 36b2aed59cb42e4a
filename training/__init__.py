"""Train the layer that listens on Whisper's encoder. See models/ears.md."""
