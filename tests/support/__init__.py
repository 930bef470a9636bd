"""Two stand-ins for Discord, and what else the tests share."""
