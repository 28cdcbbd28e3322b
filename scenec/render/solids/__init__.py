"""Drawing meshes: samples, then fragments, then their materials and light."""
