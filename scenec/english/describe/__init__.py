"""From a scene to plain English."""
