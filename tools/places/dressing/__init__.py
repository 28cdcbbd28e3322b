"""What places are built from and dressed with."""
