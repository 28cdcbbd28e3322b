"""A blind test of how real the pictures look."""
