"""The stages wired together, and the public API."""
