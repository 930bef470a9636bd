"""The game as a pure state machine. It knows seats, not users."""

import engine.roles  # noqa: F401 (declares every skill and its events, before anything asks for them)
