"""What any long-running program needs: a clock, background tasks and limits."""
