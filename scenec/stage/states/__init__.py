"""A solid that is lit, filled, written on or set to a time."""
