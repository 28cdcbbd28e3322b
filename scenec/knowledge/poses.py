"""The poses that can be read off a photo, by the names that attributes use."""

STANDING = "standing"
WALKING = "walking"
RUNNING = "running"
SITTING = "sitting"
SQUATTING = "squatting"
KNEELING = "kneeling"
BENDING = "bending"
LYING = "lying"
FLYING = "flying"
SWIMMING = "swimming"

UPRIGHT = (STANDING, WALKING)
