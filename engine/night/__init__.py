"""A night, from dusk to dawn. `turns` holds the one ordered list of its steps."""
