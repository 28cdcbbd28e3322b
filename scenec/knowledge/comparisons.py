"""The words that compare things, and the relations that they state."""

from scenec.knowledge.wordlists import wordmap, wordset

RELATIONS = wordmap(
    taller_than="taller_than", shorter_than="shorter_than", bigger_than="bigger_than larger_than",
    smaller_than="smaller_than tinier_than littler_than", longer_than="longer_than wider_than",
    as_tall_as="as_tall_as as_short_as the_same_height_as", as_big_as="as_big_as as_large_as as_small_as as_long_as "
    "the_same_size_as the_same_length_as", above="higher_than", below="lower_than",
    older_than="older_than", younger_than="younger_than",
)  # fmt: skip
# Age is no relation of a scene. The words say whether the subject is the elder.
OF_AGE = {"older than": True, "younger than": False}
OF_A_MULTIPLE = {"as tall as": "taller than", "as big as": "bigger than", "as long as": "longer than"}  # after "twice"
NEARER = ("nearer to", "closer to")
DEGREES = wordset("much far even a_lot a_bit a_little a_head")
# What the thing is to the others of its kind.
OF_ADJECTIVE = wordmap(
    taller_than="taller tallest", shorter_than="shorter shortest", longer_than="longer longest",
    bigger_than="bigger biggest larger largest", smaller_than="smaller smallest tiniest littlest",
)  # fmt: skip
# What each is to the next, in a row that is so ordered.
ORDERS = wordmap(
    smaller_than="from_smallest_to_largest from_smallest_to_biggest from_small_to_big in_order_of_size "
    "different_sizes of_different_sizes each_bigger_than_the_last each_bigger_than_the_one_before",
    bigger_than="from_largest_to_smallest from_biggest_to_smallest from_big_to_small each_smaller_than_the_last "
    "each_smaller_than_the_one_before",
    shorter_than="from_shortest_to_tallest in_order_of_height", taller_than="from_tallest_to_shortest",
    as_tall_as="the_same_height", as_big_as="the_same_size the_same_length",
)  # fmt: skip
# How many more the first has than the second, where the text gives no number.
RATIOS = {"as many": 1.0, "twice as many": 2.0, "half as many": 0.5}
RATIOS |= {
    f"{times} times as many": float(number)
    for number, word in enumerate(("two", "three", "four", "five"), 2)
    for times in (number, word)
}
MORE = {"more": 2, "fewer": -2, "less": -2} | dict.fromkeys(RATIOS, 0)
USUAL_FEWER = 3
