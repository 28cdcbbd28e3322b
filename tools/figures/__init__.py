"""Builds the people of the built-in packs."""
