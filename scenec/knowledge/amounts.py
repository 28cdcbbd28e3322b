"""The nouns that say how much of something there is, and name nothing to draw."""

from typing import Literal

from scenec.knowledge.wordlists import wordmap, wordset

Count = int | Literal["some", "many"]

# "A herd of cows" names cows.
GROUPS: dict[str, Count] = {
    **dict.fromkeys(wordset("pair couple duo"), 2),
    **dict.fromkeys(
        wordset("group bunch set number handful family pack cluster collection assortment variety display"), "some"
    ),
    **dict.fromkeys(
        wordset("row line queue stack tower pile heap bundle array selection series team litter string"), "some"
    ),
    **dict.fromkeys(
        wordset("circle ring grouping clump batch band gang pride pod range grove bouquet gathering mix class"), "some"
    ),
    **dict.fromkeys(wordset("herd flock crowd swarm school fleet lot plenty load ton army horde multitude"), "many"),
    **dict.fromkeys(wordset("dozen hundred thousand"), "many"),
    "trio": 3,
    "quartet": 4,
}
COLLECTIVES: dict[str, Count] = {"couple": 2, "family": "some", "crowd": "many", "team": "many", "cattle": "some",
                                 "everyone": "some", "audience": "many", "traffic": "some"}  # fmt: skip
# How "a pile of" things, or things "in a pile", are set out.
ROW, GRID, QUEUE, BUNCH, STACK = "row", "grid", "queue", "bunch", "stack"
ARRANGEMENTS = wordmap(
    row="row line formation", queue="queue single_file", stack="stack tower", pile="pile heap", ring="circle ring",
    grid="grid", bunch="bunch cluster huddle",
)  # fmt: skip
# As verbs.
ARRANGING = wordmap(
    row="line", queue="queue", stack="stack", pile="pile heap", bunch="huddle cluster gather congregate"
)
GATHERING = wordset("gather congregate")
AS_ADJECTIVES = wordmap(stack="stacked", pile="piled heaped")
ROWS_OF_PEOPLE = wordset("line")  # with no article
FORMING = wordset("form make")  # "the children form a circle"
DIVISIONS = wordset("row line group pile heap pair team set stack bunch")  # what a number of things is put "into"
QUEUES = wordset("queue")
NEXT_IN_TURN = ("then", "next", "last", "finally", "comes")
AS_ONE = wordset("pile stack")  # things so set out are "it"
IN_ORDER = (ROW, QUEUE)
ARRANGEMENT_WORDINGS = {"ring": "circle"}
RINGS = wordset("circle ring")  # "in a circle around" says no more than "around"
A_FEW = 3
SHARES = {"most": 5, "many": 5}  # how many are "most of" a group that has two more
PAIR, HALF, MIDDLE = "pair", "half", "middle"
FRACTIONS = {"half": 2, "third": 3, "quarter": 4, "fifth": 5, "sixth": 6, "eighth": 8, "tenth": 10}
NUMBER = "number"  # "the number of cats" points back to those cats
# As the head of a definite phrase, these mean the group that was last spoken of: "the herd".
WHOLE_GROUPS = wordset("group herd flock pair trio bunch")
# Before "of a ...", these are no groups: "the line of a fence".
ALSO_SINGLE = wordset("line set range circle ring tower")
# They take a number themselves: "three cattle" are three, but "three families" are not three people.
COUNTED_COLLECTIVES = wordset("cattle")
BARE_COLLECTIVES = wordset("cattle traffic")  # they take no article

# "A slice of pizza" names pizza.
PORTIONS = wordset("slice piece patch chunk half head loaf bar sheet strip roll scoop wedge square ear stalk serving")
VISIBLE_PORTIONS = ("slice", "piece", "half")  # they change how it looks, so they stay as attributes
COUNTED_PORTIONS = ("slice", "piece")  # they are said with "of": "two slices of pizza"
MEASURES = wordset("kind type sort bit amount body layer stretch expanse total part portion section area rest")

UNITS = wordset("kg kilogram kilograms pound pounds lb lbs cm mm km inch inches liter litre gallon oz ounce")
# Only measures when a direction or dimension follows: "two feet behind", but "two feet in shoes".
LENGTHS = wordset("m meter meters metre metres foot feet yard yards step steps mile miles")
DIMENSIONS = wordset("to from behind above below away tall high long wide left right")
