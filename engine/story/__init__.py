"""What is worked out afterwards from the chronicle of a game."""
