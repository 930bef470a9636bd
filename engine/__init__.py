"""The game as a pure state machine. It knows seats, not users."""
