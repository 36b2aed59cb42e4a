"""The room's seat, which is whoever can be heard by the microphone or can reach the keyboard."""
