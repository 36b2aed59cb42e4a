"""Whisper, run in 8 bits on ONNX Runtime and searched along the grammar."""
