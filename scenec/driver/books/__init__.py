"""Many pictures from one source: the pages of a story, or a set of cards. Both are called pages here."""
