"""`scenec watch`: recompiling on every save, and a local page that edits the file."""
