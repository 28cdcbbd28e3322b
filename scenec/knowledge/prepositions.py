"""The relation that each preposition, adverb or side states in its plain sense."""

from scenec.knowledge.wordlists import wordmap, wordset

PREPOSITIONS = wordmap(
    on="on onto on_to upon atop on_top_of ontop_of aboard astride",
    in_="in into in_to inside inside_of within",
    under="under underneath beneath",
    below="below",
    above="above over",
    near="near near_to nearer_to closer_to nearest_to closest_to nearby close_to close_by by at outside "
    "outside_of among amongst amid amidst not_far_from",
    beside="beside beside_of besides next_to alongside along_side adjacent_to against up_against side_by_side_with",
    in_front_of="in_front_of infront_of ahead_of before",
    behind="behind beyond in_back_of",
    between="between in_between",
    followed_by="next_in_line_before",
    left_of="left_of",
    right_of="right_of",
    facing="toward towards opposite across_from",
)
# They relate the subject to what the text was speaking of: "a bird flies overhead".
ADVERBS_TO_THE_TOPIC = wordmap(
    near="nearby close_by closer nearer", above="overhead above", below="below", behind="behind",
    under="underneath beneath", in_="inside",
)  # fmt: skip
# They relate the subjects to each other.
ADVERBS_AMONG_SUBJECTS = wordmap(
    near="together", beside="side_by_side", left_of="from_left_to_right", right_of="from_right_to_left",
    facing="face_to_face nose_to_nose",
)  # fmt: skip
ADVERBS_OF_ARRANGEMENT = wordmap(
    queue="one_behind_the_other one_behind_another one_after_another one_after_the_other",
    stack="one_on_top_of_the_other one_on_top_of_another on_top_of_each_other on_top_of_one_another",
)
HAND_IN_HAND = "hand in hand"
BACK_TO_BACK = "back to back"
OUTDOORS, INDOORS = wordset("outside outdoors"), wordset("indoors")
# "In the background of the barn".
DEPTHS = wordmap(behind="background distance", in_front_of="foreground")
# Only something that can be seen is said to be so placed, whatever the lexicon thinks of its noun.
VISIBLE_PLACINGS = wordset("beside under above behind in_front_of left_of right_of")

# How a description words the relations that it does not call by their names.
WORDINGS = {"left of": "to the left of", "right of": "to the right of", "beside": "next to"}
WORDINGS["followed by"] = "next in line before"  # to be "followed by" a dog is to have it at one's heels
# A duck that "is across the road" is on its far side, and cars "along the road" are on it.
WORDINGS_FOR_TRAFFIC = {"across": "going across", "along": "positioned along"}
