"""Where bubbles, captions and labels go in a finished layout."""
