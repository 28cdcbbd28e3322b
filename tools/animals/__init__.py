"""Builds the rigged animals."""
