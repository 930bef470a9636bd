"""People who press anything, at several tables, while things go wrong around them."""
