"""Food. Clip art has only what the emoji lack."""
