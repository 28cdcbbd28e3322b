"""Plain shapes, for stimuli and lessons."""
