"""The running bot: the only place that wires its parts together."""
