"""Which assets, what rests on what, and which backdrop."""
