"""Builds the starter pack from openly licensed sources."""
