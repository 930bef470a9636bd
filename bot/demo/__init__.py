"""The demo: a small Discord client for the browser, before the real bot. It knows nothing of the game."""
