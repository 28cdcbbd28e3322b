"""The files that a compile writes."""
