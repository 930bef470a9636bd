"""Computer players. They are handed a view and a source of chance, never the state."""
