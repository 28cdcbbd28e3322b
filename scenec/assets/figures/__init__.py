"""The figures of a pack: what their records say, and the arrays that they are built from."""
