"""What verbs mean for a picture. Verbs are listed by their base form."""

from typing import NamedTuple

from scenec.knowledge.wordlists import wordmap, wordset

# With a direct object, these are built-in relations.
RELATIONS = wordmap(
    holding="hold carry grip grasp clutch cradle wield",
    wearing="wear sport don",
    riding="ride pedal straddle",
    has="have own feature include possess",
    facing="face",
)
# The same of a lifeless subject: the relation, and whether the object is its subject. A bowl contains apples, so the
# apples are in it.
OF_THINGS = {
    "contain": ("in", True), "house": ("in", True), "fill": ("in", False), "support": ("on", True), "top": ("on", False)
}  # fmt: skip
# "Filled with apples", "hidden by a tree": the relation, and whether the object is its subject.
PASSIVES = {
    **dict.fromkeys(wordset("fill stuff pack crowd load stock"), ("in", True)),
    **dict.fromkeys(wordset("top pile heap garnish set"), ("on", True)),
    **dict.fromkeys(wordset("hide obscure block conceal"), ("behind", False)),
    **dict.fromkeys(wordset("dress clothe clad"), ("wearing", False)),
    **dict.fromkeys(wordset("equip furnish"), ("has", False)),
    "flank": ("beside", True),
    "accompany": ("near", True),
}
# "Covered in snow" says that the snow covers it.
COVERINGS = wordset("cover surround line coat cap dot sprinkle decorate adorn")
SETS_FACING = wordset("chase watch follow approach pursue observe admire look stare gaze glance peer")
# Their preposition marks a target, not a place: "looking at", "talking on".
AIMED = {
    "at": wordset(
        "look stare gaze glance peer peep peek point smile laugh bark wave shout yell aim swing throw growl peck sniff "
        "paw tug nibble hiss roar wink frown glare"
    ),
    "on": wordset("talk work chew nibble munch type speak knock tap bang"),
    "in": wordset("look peer peep peek"),
    "into": wordset("look stare gaze peer peep peek bite"),
    "over": wordset("look peer peep peek gaze fight argue squabble"),
}
# Their "preposition" is part of the verb: to pick up a bag is not to be up on it.
PHRASAL = {
    "up": wordset("put pick cut lift set clean slice chop open dress wash fill"),
    "down": wordset("put set cut knock take chop blow pull"),
    "on": wordset("put try turn switch"),
}
STAYING_DOWN = wordset("smile laugh talk chat stand lean bend stoop hunch crouch kneel watch work fight")  # "over" it
# They only say that something is somewhere.
PLACEMENTS = wordset(
    "be place put set locate situate position park mount arrange display show see leave keep nestle tuck prop hang "
    "stick plant dock moor anchor stop station rest remain stay appear seem find serve lay stack pile line gather "
    "group suspend perch scatter spread store picture drape write print paint grow build fix install reflect "
    "sandwich come live"
)
FIXING = wordset(
    "attach mount fix affix fasten bolt nail pin tape glue stick"
)  # what is so fixed "to" a thing is on it
STREWING = wordset("cover decorate adorn sprinkle")  # the same, where it is done with many small things
FASTENINGS = wordset("attach tie strap chain harness wrap connect hitch tether leash trap enclose confine bundle")
SITTING_DOWN = wordset("sit seat")
POSTURES = wordset("sit stand lie lay rest perch lean")
SLEEPING = wordset("sleep nap doze relax recline bathe")
SENDING = wordset("throw kick toss hit roll skim")  # to throw a ball at a window is to throw it there
POSES = {"lay": "lying", "seat": "sitting", "say": "talking", "tell": "talking", "arrive": "walking", "burn": "lit"}
PUTTING_ON = wordset("put pull slip try")  # with "on" and clothes
BOARDING = wordset("get")
PUTTING_ON_WORDS = "putting on"
GETTING_OUT = wordset("get climb come step go")  # once it is "off" or "out of" a thing, these are over
COMING_UPON = wordset("see find spot notice discover spy")  # where it happens is where their object is
DIVIDING = wordset("share divide split deal")
USING_UP = wordset("eat drink give sell lose spend use drop break pop burst melt take share put throw feed lend crack")
AFTER_IT_IS_OVER = {"fallen": "fallen", "broke": "broken"}  # how a lifeless thing is left
PURSUING = wordset("chase follow")
FEEDING = wordset("feed")
# They are hardly said with no object, and whoever does them can be seen at it.
SELDOM_ALONE = wordset(
    "wash dry peel cut chop slice open lift hug kiss feed pat pet stroke brush comb groom catch throw push pull hold "
    "carry clean milk water ride lead chase kick tickle fix mend repair paint"
)
ENDING_AT_REST = wordset("climb land settle step")  # once it is "onto" or "in" a thing, these are over
GOING = wordset("come go")  # only a person is seen to walk for these
SEEN_WITH_AN_OBJECT = wordset("weigh hurt feel")  # unless it is their own: "hurts his knee"
TREADING = wordset("step")  # on a small thing, it is no way of being there
HELPING, LEADING = wordset("help"), "leading"  # with "across"
DONE_TO_A_BEING = {"take": "leading", "bring": "leading", "graze": "leading"}  # "takes the cow to the river"
LOOKING_AT = wordset("overlook inspect examine admire observe view check eye spy spot notice find discover")
LOOKING_AT_WORDS, TALKING_TO_WORDS = "looking at", "talking to"
ENJOYING = wordset("enjoy")  # to enjoy food is to eat it
SIGNALLING = wordset("wave shout call sing")  # "from" a seat or a vehicle, one is on it or in it
DONE_FROM_THE_BANK = wordset("fish")
CATCHING = wordset("catch")  # an animal that has been caught is held
MUTUAL = wordset(
    "chat talk argue hug kiss cuddle fight wrestle meet"
)  # two who do it with no object do it to each other
CAUSING = wordset("take bring lead send teach let tell ask help")  # their object does what follows "to"
ACTIONS_OF_BEINGS = {"hide": "hiding"}  # a cat that "is hidden" or "hid" is hiding; a key is not
POSES_UNLESS_TRANSITIVE = wordset("lay burn")
MOTIONS = wordset(
    "walk run go drive ride travel move fly swim sail ski skate skateboard snowboard surf cross stroll gallop trot "
    "race speed roll head wander roam climb jump float glide soar crawl hike march jog come pass"
)
# They lead up to another verb or a quality: "is trying to catch", "looks happy".
LINKS = wordset(
    "be try attempt begin start prepare get go seem appear look become feel keep continue remain stay turn fall finish"
)
PROMPTS = wordset(
    "draw paint show make create generate render sketch imagine picture depict illustrate give produce want need "
    "like see add put place include visualize visualise compose design let colour color"
)
MAKING_ONES_WAY = "going"
WANT = "want"  # what "would like" means
REQUESTING = wordset("want need see spy imagine picture")  # after "I" or "we", they ask for the picture
DEPICTIONS = wordset("show depict feature contain have capture include display be portray consist")
GIVING = wordset("give hand offer feed throw toss show bring pass serve")
DONE_WITH_TOOLS = wordset(
    "cut slice chop peel hit strike feed eat stir wash clean wipe scrub sweep mop brush comb paint draw write dig "
    "water catch fix repair hammer saw rake poke touch open"
)
NAMING = wordset("name call")
SAYINGS = wordset("says say saying said reads reading read labeled labelled marked titled spells")
READING = wordset("read")
INSCRIBING = wordset("says reads saying")  # what follows "a sign that says" is an inscription even without quotes
WORDS_FOR_WRITING = wordset("word words text letter letters number name message")  # "with the word STOP"
SAMPLES_OF_WRITING = {"numbers": "1 2 3"}
SHOWS_WRITING = wordset("shows showing has")
WRITING = wordset("write print paint spell")
WRITTEN = wordset("written printed painted")
ONLY_SPEAKING = wordset("say reply exclaim")
ADDRESSING = wordset("tell ask order beg")  # their first object is who is spoken to
SEEN_SPEAKING = wordset("shout yell scream whisper sing laugh giggle sob think wonder cheer smile roar bark")
SPEAKING = ONLY_SPEAKING | ADDRESSING | SEEN_SPEAKING | wordset(
    "answer explain call cry sigh mutter gasp beg grumble groan moan wail mumble murmur chuckle suggest agree bellow "
    "squeak growl croak hoot moo quack purr chirp hiss howl squeal grunt bleat cluck oink neigh miaow meow squawk"
)  # fmt: skip
# A lesson says these to its reader. What follows them is simply there.
INSTRUCTIONS = wordset(
    "match ring count circle find spot meet colour color tick trace underline notice mind see say_to look_at point_to "
    "point_at put place add draw_a_circle_around draw_a_ring_around put_a_circle_around put_a_ring_around "
    "put_a_cross_on put_a_tick_on put_a_tick_by draw_a_line_under cross_out"
)
ENDS_INSCRIPTION = wordset(", is are on next near above below beside behind under sits stands hangs")
NAMED = wordset("named called")
BECOMING = wordset("become")
LABELLING = wordset("be become") | NAMING  # their object is another word for their subject
PERFORMING = wordset("play do perform practice take blow")  # with their object, they name an action: "playing tennis"
SOCIAL = wordset("play talk fight speak work")  # their "with" is no owning
TURNING = wordset("face look turn point stare smile")  # with a direction, they only set the facing
TURNING_TO_OBJECT = wordset("face look")  # "faces the camera"
TURNED = wordset("facing looking turning")  # after these, "right" is a direction
LINKS_ONLY_TO_QUALITIES = wordset("look turn fall")  # "looks happy", but "is looking"
SHOWING = wordset("see show picture")  # "a cat is shown" says no more than "a cat"
VISIBLE_POSTURES = wordset("lean")  # even a lifeless thing is seen to do these
BLOWING = wordset("blow")  # candles that are being blown out are still lit
TURNING_THE_HEAD = wordset("look")  # with "up" or "down"
SEARCHING = wordset("look search check peer peep peek")  # to look under a bed is not to be under it
SEARCHED_PLACES = wordset("under behind beneath underneath inside")
FORMS_OF_SEARCH = {"VBASE": "search", "VS": "searches", "VING": "searching", "VPAST": "searched"}
PRACTISING = wordset("do practise practice perform")
PREPARING = wordset(
    "pick take get grab lift find see spot fetch"
)  # what is done next to the same thing is what is drawn
SWITCHING = wordset("turn switch blow")  # with "on", "off" or "out"
ARRIVING = MOTIONS | wordset(
    "bounce fall land hop leap dive slide get put place move drop hide step enter return arrive hurry"
)
# They say where something is in the passive, but a person is seen to do them.
ALSO_DONE = wordset("write paint build fix serve plant stack print")
SHINING = wordset("shine beam glow")  # "on" a thing is only where the light falls
GOES_WITHOUT_SAYING = wordset("shine twinkle glitter sparkle rise set flow grow bloom")  # of the sun, a river, a flower
CARRYING = wordset("carry")  # a person who does it is on the move
DRAWING_OUT, TAKING = wordset("pull fish"), "taking"  # "out of" a thing, they are no more than taking
STALKING = wordset("sneak creep")  # with "up on"
TOPPLING, TOPPLING_WORDS = wordset("knock kick tip push"), "toppling"  # with "over"
REACHING = wordset("reach")  # to reach the top of a thing is to be on it
SCALING = wordset("climb")
RUNNING = wordset("run jog sprint")
DRIVING = wordset("drive")
GROOMING = wordset("lick wash clean scratch groom brush comb")
DONE_TOGETHER = wordset("wash build bake make paint plant cook decorate")  # by the person that it is done "with"
WATCHING = wordset("watch")
WETTING = wordset("spray squirt splash")
BRIEF = wordset("waking stretching yawning sneezing landing stopping turning")  # a later doing ends them
LEAVING_A_STATE = {"break": "broken", "smash": "broken"}  # once it is done, of what is not held
TAKING_ALONG = wordset("carry take bring drive lead ride push pull walk")  # with "home"
BEFORE_ING = wordset("like love enjoy hate start begin keep finish stop practise go")  # what follows in -ing is a verb
ON_THE_WAY = wordset("walk run hurry drive cycle march")  # "to" a building: one is not yet inside
WALKING_TO = "walking to"
CLIMBING = "climbing"  # to run up a tree
BELONGING = wordset("belong")
HOLDING_HANDS = wordset("hold shake")  # with "hands", two people do these to each other
HOLDING_ON = wordset("hold")  # and these can go on along a row
HOLDING_HANDS_WORDS = "holding hands with"
COMING = wordset("come arrive")  # what has not done so is not in the picture
ENDING = wordset("stop end")  # of the weather
OF_WEATHER = wordset("pour fall beat drip splash")  # "the rain is pouring" says no more than "rain"
CEASING = wordset("stop finish quit")  # what follows in -ing is over
ALLOWING = wordset("let make allow")  # to make someone do a thing is only to be by
WEARING = wordset("wear")
FORMS_OF_WEAR = wordset("wear wears wearing")
DRESSING = wordset("wear dress")
BEARING = wordset("hold carry wear")  # their object can be seen, and "hold up" means no more than "hold"
RIDING = wordset("ride")
HANGING = wordset("hang")
ENTERING = MOTIONS | wordset("enter")  # with a place as their object, they put the subject in it
AT_REST = PLACEMENTS | POSTURES | wordset("seat")  # "by" after their passive is a place, not an agent
MOSTLY_PASSIVE = PLACEMENTS | COVERINGS | FASTENINGS | frozenset(PASSIVES)
LIVING = wordset("eat nibble drink sleep squeak run scurry climb sniff")  # a mouse that does these is no computer's
MADE = "made"
TAKING_OFF = dict.fromkeys((("take", "off"), ("lift", "off"), ("blast", "off")), "taking off")  # of what flies
STRIKING = wordset("hit swing serve return")
PASSING, PASSING_WORDS = wordset("go pass"), "walking"  # people who do it "by" are seen to walk
OWNING = wordset("have own")
FEELING = wordset("feel look seem")
BEFORE_TO = wordset("try attempt begin start prepare learn wait love like want")  # the word after their "to" is a verb
BEFORE_BARE_VERB = wordset("go come")  # "go play"
ONLY_PAST = wordset("came went ran flew swam ate saw took gave threw rode fell hid sang drew grew woke drove wore")
PAST_LIKE_BASE = wordset("cut set put hit shut spread split cast let read burst")
PLAYING, USING, GAMING = wordset("play"), "using", "playing video game"
LIFTING = wordset("throw toss lift swing raise launch")  # their object is in the air by no leap of its own
AFOOT = wordset("chase follow walk run hike stroll trot gallop")  # "over" land, they stay on it
SWINGING, HITTING, PHOTOGRAPHING = "swinging", "hitting", "photographing"
PLAYING_A_GAME = "playing game"
FLYING, ON_A_BOARD_IN_THE_AIR = "flying", "doing trick"
POSE_IN_THE_AIR = "jumping"  # of what is in the air and cannot fly
EXCLUSIVE_POSES = wordset("standing sitting lying walking kneeling")  # nobody does two of them at once
# A description says these before a preposition: "is sitting on".
PLAIN_POSES = wordset("standing sitting lying sleeping walking running flying grazing kneeling")
# A description says these as verbs even of a lifeless thing.
VISIBLE_MOTIONS = MOTIONS - PLACEMENTS - {"go"}

# After these, a following phrase tells of the object: "puts a cup on a table", "leans a ladder against a wall".
PUTTING = wordset("put place set lay hang stack arrange leave park hide drop bury pack keep store")
SHEDDING = wordset("pour spill splash spray sprinkle spread")  # the same, with "on" or "over"
BUILDING = wordset("build plant")  # what is built in a tree is there, but one who builds on a beach is there too
PROPPING = wordset("lean prop rest stand")
CONTAINING = wordset("have contain")
# After these, a following participle tells of the subject: "a man holding a baby sitting on a bench".
CARRYING_ALONG = wordset("hold ride")
# As participles after an object, these tell of the subject: "a car on a street parked by a tree".
POSITIONING = wordset("park seat sit stand perch dock stop dress pose place set")
SURROUNDING_A_SUBJECT = wordset("surround")
# And these of the object, if it is a vehicle or a lifeless thing.
DONE_BY_VEHICLES = wordset("go pass move drive")
DONE_TO_VEHICLES = wordset("park dock moor")
HAPPENING_TO_THINGS = wordset("roll bounce break pop burst smash spill melt")  # "it" is then no animal
BEFALLING = HAPPENING_TO_THINGS | wordset("fall sink hatch crack leave")  # after a bare number, these are verbs
DONE_BY_THINGS = wordset("hang contain cover grow lead")


class Chore(NamedTuple):
    action: str
    props: frozenset[str] = frozenset()  # what the action draws besides the verb's object
    ground: str = ""  # where it is done, unless the text names a place


# Pastimes that are named with the noun first, and what comes between when the verb is.
NOUN_FIRST = {
    "rock climbing": "a", "mountain climbing": "a", "tree climbing": "a", "horse riding": "a", "bike riding": "a",
    "bird watching": "some", "kite flying": "a", "apple picking": "some", "mountain biking": "on a",
    "ice skating": "on", "ice fishing": "on",
}  # fmt: skip
GO, LOOK = "go", "look"
SUMMING = wordset("make equal give")  # "two cats and three cats make five cats"
COSTING, HOLDING_INSIDE = wordset("cost"), wordset("hold contain carry")
OF_A_RIDER = {"horseback": "horse", "bareback": "horse"}
# A verb and its object that are one action.
CHORES = {
    ("do", "homework"): Chore("doing homework"),
    **dict.fromkeys(
        ((verb, noun) for verb in ("hang", "peg") for noun in ("clothes", "laundry", "washing")),
        Chore("hanging clothes", wordset("line clothesline washing_line clothes_line"), "grass"),
    ),
}

# What an activity brings with it: a region, and the gear that is ridden.
ACTIVITIES = {
    "skiing": ("snow", "skis"),
    "snowboarding": ("snow", "snowboard"),
    "sledding": ("snow", "sled"),
    "surfing": ("sea", "surfboard"),
    "swimming": ("water", ""),
    "sailing": ("water", "sailboat"),
    "rowing": ("water", "rowboat"),
    "rafting": ("river", "raft"),
    "kayaking": ("water", "kayak"),
    "canoeing": ("water", "canoe"),
    "skateboarding": ("", "skateboard"),
    "cycling": ("", "bicycle"),
    "biking": ("", "bicycle"),
    "bicycling": ("", "bicycle"),
}
SHOWN_BY_GEAR = wordset("rafting")  # to be on it is all that there is to see
SHARED_GEAR = wordset("raft sailboat")  # a group has one
# A noun that implies one of these brings its gear unasked: a cyclist rides, but a skier may sit about.
ACTIVITIES_IN_NOUNS = wordset("snowboarding skateboarding cycling bicycling")
ACTIVITIES_IF_UPRIGHT, ON_ONES_GEAR = (
    wordset("skiing"),
    wordset("standing jumping posing waiting doing_trick doing_tricks leaning turning racing"),
)
ANY_WATER = "water"
# A word that is the subject of one of these is a being, or the name of one. WordNet's frames tell of more.
DONE_BY_BEINGS = wordset(
    "sit play run walk jump hold ride throw kick catch swim climb dance sing draw paint cook bake sleep hide chase eat "
    "drink bark purr lick write read build wash iron"
)
OF_NATURE = wordset("summer autumn dawn sky april may june")  # as subjects, these are seldom names

# Likelier to be verbs in a description than their counts in general text say.
USUAL = (
    frozenset(RELATIONS) | POSTURES | MOTIONS | SETS_FACING
    | wordset(
        "eat drink graze sleep play hang wait pose smile talk throw catch kick hit swing pull push cut read use take "
        "make cover surround contain show grow shine reach touch feed pet hug kiss point work cook lick sniff chew "
        "bark hover leap dance sing serve prepare lead overlook fill hide kneel crouch bend stare share wade perform "
        "want wish dream think love find see say need live lose know help give put wash climb hop laugh cry wave "
        "shout bake buy bring visit meet tell ask listen learn"
    )
) - wordset("sport don pedal head speed race cross skateboard snowboard")  # fmt: skip
ONLY_OWNING = wordset("own")  # what is owned need not be worn
DOING = wordset("do perform")
DWELLING = wordset("live dwell")
RECEIVING = wordset("get receive win")
LEAVING_BEHIND = wordset("leave")
OFFERING = wordset("like want")  # after "would you"
OFFERING_WORDS, TALKING = "offering", "talking"
MARKING = wordset("paint draw write spray")  # what is painted on a wall is there, and the painter is not
