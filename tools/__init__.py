"""Scripts that rebuild the lexicon and the built-in packs."""
