"""The colour words that can be painted on, and their values."""

from collections.abc import Collection

# How a well-lit surface of each colour looks in a photo, in sRGB.
PAINTS: dict[str, tuple[int, int, int]] = {
    "black": (28, 28, 31),
    "white": (226, 225, 221),
    "gray": (128, 129, 132),
    "silver": (176, 179, 185),
    "red": (186, 36, 38),
    "orange": (230, 122, 36),
    "yellow": (230, 196, 52),
    "gold": (204, 160, 56),
    "green": (54, 136, 66),
    "blue": (44, 94, 180),
    "purple": (116, 62, 160),
    "pink": (234, 144, 180),
    "brown": (124, 82, 50),
}
# Words that assets are matched under one of the colours above, but that name a tone of their own.
TONES: dict[str, tuple[int, int, int]] = {
    "ivory": (232, 226, 204), "cream": (232, 220, 186), "charcoal": (62, 64, 68), "crimson": (172, 20, 48),
    "maroon": (112, 24, 34), "burgundy": (112, 22, 48), "ginger": (196, 116, 52), "amber": (226, 152, 30),
    "blond": (214, 182, 124), "blonde": (214, 182, 124), "lime green": (120, 196, 44), "olive green": (104, 112, 48),
    "emerald": (20, 140, 88), "navy": (26, 40, 96), "navy blue": (26, 40, 96), "azure": (56, 140, 222),
    "cyan": (40, 186, 214), "turquoise": (44, 184, 184), "teal": (22, 124, 132), "aqua": (70, 196, 208),
    "sky blue": (116, 178, 228), "baby blue": (152, 196, 232), "indigo": (62, 48, 140), "lavender": (176, 152, 216),
    "lilac": (188, 152, 208), "mauve": (164, 116, 156), "magenta": (204, 40, 144), "fuchsia": (218, 44, 150),
    "hot pink": (236, 64, 150), "tan": (190, 152, 108), "beige": (208, 188, 156), "khaki": (176, 160, 116),
    "auburn": (132, 58, 34), "bronze": (156, 108, 56),
}  # fmt: skip
# The colour that a shade word mixes in, and how much of it.
SHADES = {"light": (255, 0.4), "pale": (255, 0.55), "pastel": (255, 0.5), "dark": (0, 0.42), "deep": (0, 0.3)}
# The colour against which things are seen, in a background's regions.
_REGION_COLOURS = {
    "sky": "blue", "sea": "blue", "lake": "blue", "river": "blue", "grass": "green", "forest": "green",
    "playing field": "green", "snow": "white", "dirt": "brown", "sand": "yellow",
}  # fmt: skip
# The same, where a word of the background's record tells it.
_COLOURS_BY_LOOK = {
    ("floor", "wooden"): ("brown", "orange"), ("floor", "white"): ("white", "silver", "gray"),
    ("floor", "tiled"): ("white",), ("wall", "white"): ("white",), ("grass", "dry"): ("brown", "yellow"),
}  # fmt: skip


def colours_of_region(region: str, looks: Collection[str]) -> set[str]:
    """Return the colours that are hard to see against it, in a background that has those looks."""
    told = {colour for look in looks for colour in _COLOURS_BY_LOOK.get((region, look), ())}
    return told or {_REGION_COLOURS.get(region, "")}
