"""Trees and bushes. The trunk stands on the origin, and the gaps in a crown open toward +z."""
