"""Things that show a time, some writing or a light."""
