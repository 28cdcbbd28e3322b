"""The names of the built-in relations, for code that writes or looks for a particular one."""

ON = "on"
IN = "in"
UNDER = "under"
ABOVE = "above"
BELOW = "below"
NEAR = "near"
BESIDE = "beside"
LEFT_OF = "left of"
RIGHT_OF = "right of"
IN_FRONT_OF = "in front of"
BEHIND = "behind"
BETWEEN = "between"
AROUND = "around"
AGAINST = "against"
THROUGH = "through"
ACROSS = "across"
ALONG = "along"
FACING = "facing"
HOLDING = "holding"
WEARING = "wearing"
RIDING = "riding"
HAS = "has"

RESTING = (ON, IN)  # the object bears the subject
POSSESSING = (HOLDING, WEARING, RIDING, HAS)  # the object goes with its subject, one each
AT_A_SIDE = (NEAR, BESIDE, LEFT_OF, RIGHT_OF, IN_FRONT_OF, BEHIND, BETWEEN, FACING)  # both share one ground
OF_SIDE = {"left": LEFT_OF, "right": RIGHT_OF}
