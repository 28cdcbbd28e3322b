"""Casting people as figures, and posing them in tableaux with the things that they act on."""
