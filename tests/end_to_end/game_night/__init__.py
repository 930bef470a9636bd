"""Everything around a game: the lobby, the host, coming and going, the morning after and privacy."""
