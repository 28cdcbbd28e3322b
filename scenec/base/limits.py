"""The sizes past which scenec refuses at once."""

SOURCE_BYTES = 1 << 20
DRAWN_OBJECTS = 500
CANVAS_SIDE = 8192
LEAST_CANVAS_SIDE = 64
PHOTO_PIXELS = 100_000_000
SEED = 2**32 - 1
