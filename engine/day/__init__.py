"""A day, from dawn to the count of the vote."""
