"""A table runs one game in one channel: who sits where, the clock, and what Discord is owed."""
