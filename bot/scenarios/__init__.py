"""Worked examples of the rules, read from TOML and played through the engine. See docs/scenarios.md."""
