"""How fast and how small the bot is, beside the least that any bot could do. Run `python -m benchmarks`."""
