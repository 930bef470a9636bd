"""The whole bot through discord.py."""
