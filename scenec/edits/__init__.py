"""Two versions of a scene: how they differ, and how to merge them."""
