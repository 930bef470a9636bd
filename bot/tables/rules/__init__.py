"""The table's own rules, as plain functions of a `Change`. The game's rules are in the engine."""
