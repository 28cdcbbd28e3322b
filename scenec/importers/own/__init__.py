"""A user's own photos: as a pack, or one of them as a background."""
