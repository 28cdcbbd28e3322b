"""IR and packs to a cast. `resolver.resolve` is the way in; it is not imported here, as `check` must not load NumPy."""
