"""Building the built-in solids. __main__.py says how."""
