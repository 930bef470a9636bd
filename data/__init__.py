"""The packaged facts of the game, and the models that load them."""
