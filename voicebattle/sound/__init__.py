"""Speech, effects and tunes, mixed into one stream that can be cut short."""
