"""The customs of the road, the shore and the open air. They are kept before those of `doings.py`."""

from __future__ import annotations

from scenec.knowledge import relation_names as rel
from scenec.knowledge.customs import IT, WHO, Custom
from scenec.knowledge.wordlists import wordset

_VEHICLE, _CRAFT = wordset("vehicle"), wordset("aircraft airplane helicopter rocket hot_air_balloon")
_MOTORS = wordset("car truck bus motorcycle tractor")
_ONE_WAY, _TO_THE_LEFT = {WHO: "right", IT: "right"}, {WHO: "left"}
_FOLLOWING = wordset("following chasing pursuing tailing driving_behind driving_after racing_after")
_PASSING = wordset("overtaking passing racing driving_past racing_past speeding_past racing_with racing_against")
_CRASHING = wordset("crashing_into crashing_with colliding_with hitting bumping_into driving_into running_into")
_HIT, _SMOKING = wordset("vehicle tree fence street_light brick_wall garden_wall"), {"": "smoking"}
_CRASHES = wordset("crashing crashed colliding bumping smashing")
_HAS = frozenset({rel.HAS})
_BLOOMING, _IN_BLOSSOM = wordset("blooming blossoming flowering"), {"color": "pink"}
_BY = frozenset({rel.NEAR, rel.BESIDE, rel.AGAINST})
_ROCKS = wordset("rock cliff")

OUTINGS = (
    Custom(frozenset(), wordset("traffic_jam"), (), drawn_as="car", made_of=9, arranged="bunch", facings={IT: "left"}),
    Custom(_FOLLOWING, _VEHICLE, ((WHO, rel.LEFT_OF, IT), (WHO, rel.FACING, IT)), _VEHICLE, facings=_ONE_WAY),
    Custom(_PASSING, _VEHICLE, ((WHO, rel.IN_FRONT_OF, IT),), _VEHICLE, facings=_ONE_WAY),
    Custom(wordset("pulling towing"), _VEHICLE, ((IT, rel.AGAINST, WHO),), _VEHICLE, facings=_ONE_WAY),
    Custom(_CRASHING, _HIT, ((WHO, rel.AGAINST, IT),), _MOTORS, looks=_SMOKING, facings={WHO: "right"}),
    Custom(frozenset({rel.IN}), _HIT, ((WHO, rel.AGAINST, IT),), _MOTORS, looks=_SMOKING, facings={WHO: "right"},
           when=_CRASHES, shows=_CRASHES),
    Custom(frozenset(), wordset("car"), ((IT, rel.AGAINST, "car"),), thing_when=_CRASHES, shows=_CRASHES, made_of=1,
           at_most=2, thing_looks=_SMOKING, facings={IT: "right", "car": "left"}, unless=_HIT),
    Custom(frozenset({rel.THROUGH, rel.IN}), wordset("tunnel"), (), wordset("child baby dog"), drawn_as="play tunnel",
           unless=wordset("car train truck bus")),
    Custom(frozenset({rel.NEAR}), wordset("traffic_light stop_sign"), ((IT, rel.LEFT_OF, WHO),), _MOTORS,
           facings=_TO_THE_LEFT, setting="street"),
    Custom(frozenset({rel.ON}), wordset("scenery"), (), _CRAFT, looks={"pose": "standing"}),
    Custom(wordset("climbing climbing_up scaling"), wordset("mountain cliff"), (), drawn_as="crag", counts={IT: 1},
           setting="mountain"),
    Custom(frozenset({rel.ON}), wordset("rock"), (), wordset("lighthouse castle house"), drawn_as="rocky shore"),
    Custom(_BY | {rel.ON, rel.ABOVE}, _ROCKS, (), wordset("wave"), drawn_as="rocky shore"),
    Custom(frozenset({rel.ON}), wordset("rock"), ((WHO, rel.ON, IT),), wordset("crab starfish"), is_exact=True,
           counts={IT: 1}, thing_looks={"size": "tiny"}),
    Custom(frozenset({rel.NEAR}), wordset("lighthouse"), ((WHO, rel.BESIDE, IT),), wordset("boat"), is_exact=True,
           when=wordset("sailing"), doer_as="sailboat"),
    *(Custom(wordset(verbs), wordset("ship ferry sailboat"), ((WHO, rel.FACING, IT),), looks=looks)
      for verbs, looks in (("waving_at waving_to", {"action": "waving"}), ("pointing_at", {"action": "pointing"}),
                           ("watching looking_at", {}))),
    Custom(wordset("rowing paddling"), wordset("canoe"), ((WHO, rel.IN, IT),), looks={"action": "canoeing"}),
    Custom(frozenset({rel.NEAR}), wordset("pier"), ((WHO, rel.ON, IT),), when=wordset("sitting standing fishing")),
    Custom(wordset("sailing floating"), wordset("toy_boat paper_boat"), ((WHO, rel.NEAR, IT), (WHO, rel.FACING, IT)),
           looks={"pose": "kneeling"}, setting="lakeside"),
    Custom(frozenset(), wordset("cloud"), (), thing_when=wordset("dark black gray stormy"),
           conditions={"weather": "overcast"}, unless=wordset("sun rainbow")),
    Custom(wordset("looking_at watching gazing_at looking_up_at"), wordset("star"), ((WHO, rel.FACING, IT),),
           is_exact=True, looks={"action": "looking up"}, counts={IT: 14}, conditions={"time": "night"}),
    Custom(wordset("pointing_at counting under"), wordset("star"), (), wordset("person animal structure vehicle"),
           counts={IT: 14}),
    Custom(frozenset({rel.ABOVE}), wordset("rooftop roof"), (), wordset("thing vehicle bird scenery"),
           drawn_as="skyline", unless=wordset("house cottage barn shed building church")),
    Custom(_HAS, wordset("fence hedge gate garden_wall"), ((IT, rel.IN_FRONT_OF, WHO),), wordset("building house")),
    Custom(wordset("flying_from waving_from fluttering_from"), wordset("structure"), ((WHO, rel.ON, IT),),
           wordset("flag")),
    Custom(_HAS, wordset("flag"), ((IT, rel.ON, WHO),), wordset("sandcastle")),
    Custom(frozenset({rel.ON}), wordset("sandcastle"), (), wordset("flag"), shows_doer=True),
    Custom(wordset("digging"), wordset("hole ditch trench"), ((IT, rel.RIGHT_OF, WHO),), wordset("excavator"),
           facings={WHO: "right"}, thing_looks={"size": "giant"}),
    Custom(_HAS, wordset("thing plant food furniture animal"), (), wordset("lorry"), doer_as="truck"),
    Custom(frozenset({rel.IN}), wordset("lorry"), (), wordset("thing plant food furniture animal"), drawn_as="truck"),
    Custom(wordset("on in playing_on swinging_on"), wordset("swing"), ((WHO, rel.ON, IT),), pairs_off=True),
    Custom(frozenset({rel.ON}), wordset("doorstep"), ((WHO, rel.IN, IT),), drawn_as="house",
           when=wordset("standing waiting waving")),
    Custom(_HAS, wordset("log"), (), wordset("truck trailer"), is_exact=True, drawn_as="firewood",
           counts={IT: 1}, thing_looks={"size": "giant"}),
    Custom(frozenset({rel.ON}), wordset("doorstep"), ((WHO, rel.IN, IT),), wordset("animal thing food"),
           drawn_as="house"),
    Custom(frozenset({rel.ON}), wordset("fire"), (), wordset("structure vehicle plant"),
           looks={"": "burning"}, is_implicit=True),
    Custom(_HAS | {rel.IN}, wordset("blossom bloom"), (), wordset("tree"), looks=_IN_BLOSSOM, is_implicit=True),
    Custom(frozenset(), wordset("tree"), (), thing_when=_BLOOMING, thing_looks=_IN_BLOSSOM, shows=_BLOOMING),
    Custom(wordset("fishing_from fishing_off fishing_on"), wordset("pier bridge rock"), ((WHO, rel.ON, IT),),
           looks={"action": "fishing"}),
    Custom(wordset("selling"), wordset("food thing plant"), ((IT, rel.ON, WHO),), wordset("stall"), made_of=8),
    Custom(wordset("near making"), wordset("snow_angel"), (), is_exact=True, is_implicit=True,
           looks={"action": "making a snow angel"}, conditions={"season": "winter", "weather": "snow"}),
    Custom(_HAS, wordset("beach_umbrella"), ((WHO, rel.UNDER, IT),), wordset("furniture"), counts={IT: 1},
           setting="garden"),
    Custom(frozenset(), wordset("lightning"), (), conditions={"weather": "rain"}),
)  # fmt: skip
