"""The lock file: every choice that a compile made, so that the next one can keep it."""
