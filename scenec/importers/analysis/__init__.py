"""From a photo and its masks to what a pack records: mattes, quality, colours, anchors, light and camera."""
