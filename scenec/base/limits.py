"""The sizes past which scenec refuses at once."""

SOURCE_BYTES = 1 << 20
LONG_SOURCE = 64_000  # characters; a longer source is sampled for too many objects before it is read whole
DRAWN_OBJECTS = 500
WRITTEN_TEXT = 80  # characters on one sign or board
CANVAS_SIDE = 8192
LEAST_CANVAS_SIDE = 64
PAGES = 200  # or cards
LETTERING = 500  # characters in one bubble, caption or label
BASES = 32  # scenes in a chain of `based on`
PHOTO_PIXELS = 100_000_000
SEED = 2**32 - 1
SOLID_TRIANGLES = 200_000
MODEL_BYTES = 200 << 20  # of one model to import, with the files that it names
MODEL_TRIANGLES = 1_000_000
MODEL_TEXELS = 400_000_000
