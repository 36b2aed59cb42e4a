"""The system's voice and the natural voice."""
