"""Diagnostics, spans, limits, and the one guarded way to write a file."""
