"""What the importers know of regions and settings, in order to read them off a photo."""

from scenec.knowledge.places import LAND, TABLE_TOP, WATER

SKY = "sky"
SNOW = "snow"
GROUNDS = (*LAND, *WATER, TABLE_TOP)
INDOOR_GROUNDS = ("floor", TABLE_TOP)
PLAINEST_GROUND = "pavement"  # for a photo in which no ground was found
UPRIGHT_REGIONS = (SKY, "wall", "forest")  # they are in photos of every kind, so they suit nothing in particular
REGIONS = (*LAND, *WATER, *UPRIGHT_REGIONS, TABLE_TOP)

# The labels of COCO-Stuff and ADE20K.
_LABELS = {
    "sky": "clouds, fog",
    "grass": "moss, field",
    "road": "runway, route",
    "pavement": "platform, sidewalk, path",
    "dirt": "mud, gravel, ground, earth, land, soil, dirt track",
    "floor": "carpet, rug, mat",
    "lake": "water",
    "playing field": "playingfield",
    "forest": "tree, palm",
    TABLE_TOP: "table top, tabletop",
}
REGION_OF_LABEL = {label: region for region, labels in _LABELS.items() for label in labels.split(", ")}
REGION_OF_LABEL |= {region: region for region in REGIONS if region != TABLE_TOP}
# Materials and catch-alls, which name nothing that a sentence would count or forbid.
VAGUE_LABELS = {
    *("other", "unlabeled", "unlabelled", "background", "none", "metal", "plastic", "textile", "solid", "structural"),
    *("wood", "cloth", "cardboard", "paper", "waterdrops", "waterdrop", "light", "stone", "fog"),
}
SHOWN_AS = {"windowpane": "window", "railroad": "railroad track", "clouds": "cloud", "leaves": "leaf"}
REGIONS_THAT_ARE_THINGS = ("tree", "palm", "clouds", "rug", "carpet")
REGIONS_WITH_MATERIALS = ("wall-", "floor-")  # as in "wall-brick"
THINGS_WITH_MATERIALS = ("ceiling",)

# The setting of a photo that shows all of these.
SETTINGS = (
    ({"toilet"}, "bathroom"), ({"oven"}, "kitchen"), ({"refrigerator"}, "kitchen"), ({"bed"}, "bedroom"),
    ({"couch"}, "living room"), ({"floor"}, "room"), ({"sand", "sea"}, "beach"), ({"road", "building"}, "street"),
    ({"road"}, "road"), ({"playing field"}, "playing field"), ({"sea"}, "sea"), ({"lake"}, "lake"),
    ({"river"}, "river"), ({"snow"}, "snowfield"), ({"grass"}, "field"), ({"mountain"}, "mountain"),
)  # fmt: skip
SNOWY_LOOKS = ["winter", "snowy"]

# Over each ground: the camera's usual height in metres, and the spread of its logarithm.
CAMERA_HEIGHTS = {TABLE_TOP: (0.4, 0.3), "floor": (1.4, 0.2), **dict.fromkeys(WATER, (2.5, 0.6))}
# Open ground gives little away about scale, so the camera may be this many times lower or higher.
CAMERA_SLACK = {
    "snow": 2.2,
    "sand": 2.0,
    "sea": 2.2,
    "lake": 2.0,
    "river": 1.7,
    "grass": 1.8,
    "dirt": 1.7,
    "floor": 1.15,
}
TELL_SCALE = {"building", "house", "fence"}
