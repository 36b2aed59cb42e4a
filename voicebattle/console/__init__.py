"""The state machine: a key, a request or a tick in; typed announcements out. No I/O."""
