"""A compiler for pictures."""
