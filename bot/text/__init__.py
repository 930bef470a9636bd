"""Our sentences and players' words, as plain strings."""
