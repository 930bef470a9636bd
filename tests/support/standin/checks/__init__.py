"""The stand-in's own tests: a real discord.py client meets each rule and each fault."""
