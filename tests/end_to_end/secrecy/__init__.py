"""Nothing leaks: on Discord, by twin games, and in the log."""
