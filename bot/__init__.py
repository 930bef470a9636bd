"""Running games: tables, the store, delivery, screens and the command line."""
