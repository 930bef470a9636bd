"""A village to test in: the real bot on simcord, and people who can only press what they are shown."""
