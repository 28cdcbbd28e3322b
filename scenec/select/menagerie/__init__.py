"""Casting animals as rigged figures, and posing them with what they act on."""
