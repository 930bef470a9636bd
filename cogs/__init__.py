"""Turning commands and clicks into calls on a table, one cog to a topic."""
