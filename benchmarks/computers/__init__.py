"""Fits what the computer players believe, and measures how well they play."""
