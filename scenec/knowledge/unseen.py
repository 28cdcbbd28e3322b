"""The words that name nothing visible, and the verbs after which nothing is real."""

from scenec.knowledge.lexicon import classes, noun, singular
from scenec.knowledge.wordlists import wordmap, wordset

# They are dropped wherever they stand.
INTERJECTIONS = wordset(
    "oh ooh ah aah aha wow yay hooray hurray hurrah oops whoops ouch ow uh uh_oh hmm mmm um shh shhh hush hello hi hey "
    "bye goodbye good_bye bye_bye goodnight yes yeah ok okay alas phew yum yuck eek whee wee boo ha haha gosh yippee "
    "thanks whoa oh_no ugh"
)
# They are dropped where they stand alone, or a comma sets them off.
CRIES = wordset(
    "no look listen help stop wait sorry dear well good great hurry quick careful surprise splash splish splosh crash "
    "bang boom pop plop thud thump bump whoosh zoom vroom beep honk toot choo ding dong tick tock knock ring snap "
    "crack crunch munch drip drop woof bark meow miaow moo baa oink quack cluck neigh roar grr hiss buzz tweet cheep "
    "ribbit croak squeak hoot achoo zzz twinkle there where what why"
)
STOCK_PHRASES = wordset(
    "of_course once_upon_a_time one_day some_day every_day each_day all_day all_day_long the_next_day next_day "
    "that_day at_last at_first at_once after_all after_that after_a_while for_a_while in_fact in_the_end long_ago "
    "a_long_time_ago long_long_ago happily_ever_after ever_after thank_you good_night good_morning good_afternoon "
    "good_evening oh_no oh_dear oh_my oh_yes well_done not_only as_usual all_of_a_sudden by_the_way for_the_first_time "
    "any_more anymore in_unison at_the_moment at_the_same_time right_now just_then no_one_knows "
    "after_school before_school after_lunch before_lunch after_dinner before_dinner after_breakfast before_breakfast "
    "after_supper after_work before_bed time_for_bed time_for_school time_for_lunch time_for_dinner ready_for_school "
    "ready_for_bed for_breakfast for_lunch for_dinner for_supper for_fun for_sale in_all in_total altogether "
    "all_by_himself all_by_herself all_by_itself by_himself by_herself by_itself by_themselves by_myself on_his_own "
    "on_her_own on_its_own happy_birthday in_a_hurry on_the_way on_his_way on_her_way on_their_way for_example"
)
SET_OFF_PHRASES = wordset("you_see you_know")  # dropped only after a comma, or before one
STOCK_PHRASES |= wordset(
    "these_days this_time last_time next_time the_day_before the_night_before last_night "
    "hurry_up last_week last_month last_year last_weekend next_week next_month next_year "
    "no_more_than no_fewer_than no_less_than well_dressed ready_to_eat ready_to_serve "
    "look_the_same look_alike in_action "
    "in_that_order in_this_order with_a_splash with_a_bump with_a_bang with_a_crash with_a_thud "
    "next_door all_the_way on_display day_after_day day_and_night during_a_game during_the_game in_progress "
    "the_outside_of "
    "on_the_way_home on_his_way_home on_her_way_home one_by_one on_their_way_home everywhere "
    "the_exterior_of higher_and_higher faster_and_faster on_and_on again_and_again over_and_over"
)
# One word says the same as each of these.
PARAPHRASES = wordmap(
    railroad="rail_road",
    outdoors="out_doors out_of_doors in_the_open_air out_in_the_open",
    at="on_a_trip_to on_a_visit_to on_a_school_trip_to", shaped_like="in_the_shape_of",
    underneath="under_neath",
    near="in_close_proximity_to",
    skiing="downhill_skiing",
    armchair="easy_chair",
    drink="adult_beverage",
    dresser="chest_of_drawers",
    dollhouse="doll_'s_house dolls_'s_house dolls_house",
    gives="hands_out gives_out passes_out",
    gave="handed_out gave_out",
    giving="handing_out giving_out passing_out",
    a="someones somebodys",
    most="not_all nearly_all almost_all",
    gone="nowhere_to_be_seen nowhere_to_be_found not_there not_here n't_there n't_here",
    opposite="across_the_road_from across_the_street_from",
    yarn="ball_of_wool ball_of_yarn", piggyback="piggyback_ride piggy_back piggy_back_ride",
    sunset="sun_set", seen="never_seen_such", never="no_longer", none="not_one", shorter_than="not_as_tall_as",
    smaller_than="not_as_big_as half_the_size_of", bigger_than="twice_the_size_of",
    batting="up_to_bat at_bat up_at_bat", double_decker="double_decked double_deck double_deckered",
    motorbike="motor_bike", no="no_sign_of_the no_sign_of_a no_sign_of_any",
    cycling="bike_riding", multicolored="multi_colored multi_coloured multi_color",
    when="as_soon_as by_the_time", drops="lets_go_of", dropped="let_go_of", dropping="letting_go_of",
    beside="at_the_foot_of", higher_than="higher_up_than", lower_than="lower_down_than",
    penultimate="second_to_last next_to_last second_last last_but_one second_from_last", every_second="every_other",
    old="beat_up beaten_up", flying="in_flight", raining="raining_cats_and_dogs", colourful="different_coloured",
    colorful="different_colored", stands="gets_up", stood="got_up",
    become="turn_into grow_into change_into",
    becomes="turns_into grows_into changes_into", became="turned_into grew_into changed_into",
    asleep="fast_asleep sound_asleep", awake="wide_awake", high_fiving="high_fiving",
    great_grandmother="great_grandmother", great_grandfather="great_grandfather",
    topples="knocks_over kicks_over pushes_over", toppled="knocked_over kicked_over pushed_over",
    toppling="knocking_over kicking_over pushing_over",
    half_full="half_empty",
    around="round_and_round around_and_around all_round", closer="closer_and_closer",
    twice_as_many="twice_that_many double_that_number double_that",
    keeps="will_not_stop wo_n't_stop can_not_stop ca_n't_stop cannot_stop does_not_stop",
    kept="would_not_stop would_n't_stop could_not_stop could_n't_stop did_not_stop did_n't_stop",
    play="take_turns", playing="taking_turns", in_="half_in_and_half_out_of",
)  # fmt: skip
PARAPHRASES_OF_TWO_WORDS = wordset("every_second shaped_like")
DATES = wordset(
    "monday tuesday wednesday thursday friday saturday sunday mondays tuesdays wednesdays thursdays fridays saturdays "
    "sundays january february july september october november december yesterday today tomorrow "
    "earlier nowadays"
)
# The words that set a clause in another time, and those that bring the text back.
TIMES_TOLD = wordmap(
    now="now today tonight nowadays these_days this_time this_morning this_afternoon this_week this_year",
    over="yesterday earlier ago last_night last_week last_month last_year last_summer last_winter last_weekend "
    "last_time the_day_before the_night_before",
    # These are over if "now" follows.
    dated="on_monday on_tuesday on_wednesday on_thursday on_friday on_saturday on_sunday used_to",
    unreal="tomorrow next_week next_month next_year next_summer next_time usually normally "
    "when_she_was_young when_he_was_young when_i_was_young when_she_was_little when_he_was_little when_i_was_little "
    "when_she_was_a when_he_was_a when_i_was_a when_she_grows_up when_he_grows_up when_i_grow_up",
)
FORMERLY = "once"  # after "was"
# A text with none of these words has no other time.
HINTS_OF_TIMES = frozenset(
    next(word for word in words.split() if word not in ("on", "the"))
    for words, when in TIMES_TOLD.items()
    if when != "now"
)
STARTS_OF_TIMES = frozenset(words.split()[0] for words in TIMES_TOLD)
# What was done with these is still there to see afterwards: the cake that had been baked.
LEAVING_A_RESULT = wordset(
    "make bake build cook knit sew paint grow plant dig buy bring fetch find pick collect gather get "
    "receive win leave drop spill lay hang hide tie park pack fill open close shut light put set take "
    "carry choose pour rescue adopt save meet catch"
)
# After "had", these still tell how things are: "had fallen".
STILL_SO = wordset("fall break become turn grow go come stop get have melt freeze hatch sit lie catch climb hurt")

WISHING = wordset(
    "want wish hope need expect promise plan decide refuse forget remember believe suppose guess pretend imagine think "
    "wonder dream know"
)
KNOWING = wordset("know")
SEEN_THINKING = wordset("think wonder dream")  # what they think is not in the picture, but that they do is
SEEKING = wordset("look search hunt wait call long")  # with "for"
LOSING = wordset("lose")
FINDING = wordset("find see hear spot")  # what is not found is not in view
PORTRAYING = wordset("draw sketch")  # the cat that is drawn is no cat
RESEMBLING = wordset("look shape dress decorate")  # with "like"
NOT_QUITE = wordset("almost nearly")  # the cat that almost fell did not
UNSURE = wordset("maybe perhaps")  # at the start of a sentence
EXPECTANT = wordset("afraid scared worried sure certain")  # with "that"
AGREEING = wordset("yes yeah yep")
SUPPOSING = wordset("suppose pretend imagine")  # a lesson opens with these, and what follows is to be drawn
STEPS = wordset("first next second last")
PRAISE = wordset("good bad clever naughty")
NUMBERED = wordset("page exercise question lesson chapter step part unit task activity picture card figure problem")
NOT_NOW = wordset("before after without instead_of")  # what follows in -ing is not the moment that is drawn
WHOLE_SENTENCES = wordset("the_end look_out watch_out come_on be_careful never_mind here_we_go off_we_go me_too")
UNREAL_HELPERS = wordset("would might 'd")
GONE = wordset("gone missing")  # what is so is not in the picture

# Judgements, and states that do not show.
ADJECTIVES = wordset(
    "solo awake alive cold hot isolated incoming residential "
    "visible present ready close able hungry thirsty funny silly nice kind good bad naughty clever smart wise brave "
    "lazy lovely wonderful fine great favourite favorite best special famous lucky friendly gentle polite rude greedy "
    "poor dear sweet tasty delicious yummy healthy real true important interesting amazing awesome unique normal "
    "ordinary regular typical usual simple loud quiet noisy fast slow quick late early safe careful helpful useful "
    "perfect certain sure fun playful comfortable comfy cosy cozy homemade handmade professional amateur public "
    "personal local unknown expensive cheap adorable handsome attractive gorgeous cute pretty beautiful alone lost "
    "strong heavy warm cool scenic majestic quaint fancy lonely gone next whole own several available sorry fresh "
    "similar wild married used aspiring eclectic natural electric electronic mechanical matching hard various outward "
    "heavier heaviest lighter lightest faster fastest slower slowest stronger strongest louder quieter better "
    "cleverer shared located situated viewed pictured posted bought designed historic significant major competitive "
    "expert homeless elegant strange possible ultimate unconventional custom automatic "
    "relaxed peaceful serene picturesque stylish adventurous skilled experienced organic gourmet"
)
ADJECTIVES |= wordset("warmest coldest hottest nicest kindest bravest funniest wisest sweetest prettiest loudest")
OF_BEINGS = wordset("busy")  # they show only on other things
# WordNet's classes of nouns and verbs that name nothing to see. An event or an act may well be seen.
_NOUN_GROUPS = wordset("time cognition feeling motive")
_NOUNS = wordset(
    "name story tale song word question answer secret joke news noise sound music voice way fun help turn adventure "
    "lesson luck place kind sort type thing moment use attempt chance job care bit rest speed life trouble "
    "problem top_speed style language something enthusiasm friendship "
    "peace danger freedom half minute hour week year day competition contest tournament event practice occasion "
    "direction sleep progress part total number example"
)
_SEEN_NOUNS = wordset("picnic background pattern figure model design")
_VERB_GROUPS = wordset("cognition emotion")
_VERBS = wordset(
    "want like need know love hope have do enjoy try attempt learn live happen belong seem say miss fail hurt cost "
    "keep hear join name"
)
_SEEN_VERBS = wordset(
    "read study think wonder dream count scare frighten surprise worry choose pick check examine skip view mark aim"
    " measure console comfort startle meditate ponder shape sort"
)


def is_unseen_noun(word: str) -> bool:
    """Whether it names a time, a thought, a feeling or the like."""
    one = singular(word)
    if one in _NOUNS or one in _SEEN_NOUNS:
        return one in _NOUNS
    return noun(one).kind == "abstract" and classes.abstract_group(one) in _NOUN_GROUPS


def is_unseen_verb(base: str) -> bool:
    """Whether it is done in the mind, or says nothing of how its subject looks."""
    return base in _VERBS or (classes.verb(base).group in _VERB_GROUPS and base not in _SEEN_VERBS)
