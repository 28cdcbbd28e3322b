"""People as solids with skeletons: built from a look, and posed."""
