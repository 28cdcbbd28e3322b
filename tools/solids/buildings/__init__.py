"""Things that are built: fences, walls, doors, shelters and houses."""
