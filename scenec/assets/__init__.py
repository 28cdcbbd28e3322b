"""The pack format: cards, solids and backdrops."""
