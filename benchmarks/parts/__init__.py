"""The parts. Each takes a `Bench`, and yields its figures."""
