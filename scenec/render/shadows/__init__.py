"""Shadows: what casts them, and the three kinds of surface that take them."""
