"""Common first names and titles, each with the noun for its bearer."""

from scenec.knowledge.wordlists import wordmap, wordset

TITLES = wordset("mr mrs ms dr")
MISS = "miss"  # a title only with a capital
FIRST_NAMES = wordmap(
    woman="""abby abigail ada adaeze aisha akinyi alexandra alice alina alisha amanda amara amelia amelie amina amy ana
    ananya angela anika anita ann anna anne annie aria asha ava ayesha barbara becky bella beth betty bonnie camila
    carla carmen carol caroline catherine cathy charlotte chloe cinderella cindy claire clara daisy diana dora edith
    eleanor elena elif eliza elizabeth ella ellen ellie elsa elsie emilia emily emma erin esme esther eva eve evie farah
    fatima fatuma fiona freya gina gita goldilocks grace greta gretel hana hannah harriet heidi helen ines ingrid isabel
    isabella isla jane janet jennifer jenny jessica jill jo joan josie judy julia julie karen kate katie kavya keisha
    kelly kira lakshmi lara laura layla leah leila lena lerato lila lily lina linda lindiwe lisa liz lizzie lola louise
    lucy luna maisie mandy margaret maria mariam marie martha mary matilda maya meena meera meg megan mei mia mila
    millie mimi mina mira miss molly monica mrs ms nadia naledi nancy nandi naomi natalie neha nell nia nina noor nora
    olga olivia pam patricia paula phoebe polly pooja priya rachel rani rebecca rita riya rosa rose rosie ruth sadie
    sally salma samira sana sandra sara sarah selina sita sofia sophia sophie stella sue susan suzy tara tess thandi tia
    tilly tina valentina vera victoria wanjiru wendy yara yasmin yuki zainab zara zodwa zoe zuri jan jen jess""",
    man="""aaron abdul adam ahmed aiden akin alan albert alfie ali amir amit andrew andy anil anthony archie arjun
    arthur arun barry ben benjamin bill billy bob bobby bongani brian bruce callum carl carlos charles charlie chen
    chidi colin connor dan daniel danny dave david dev diego dylan ed eddie edward eli elijah emeka eric ethan felix
    finn frank fred freddie gabriel gary george greg hamza hans hansel harry hassan henry hiro hugo ian ibrahim imran
    isaac ivan jack jacob jake jamal james jason javier jeff jim jimmy joe joey john johnny jonah jorge jose joseph josh
    juan juma kai kamal karim ken kenji kevin kofi kwame larry leo leon lewis liam logan louis lucas luis luke malik
    marco mark martin mateo matt matthew max michael miguel mike milo mohamed mohammed mr musa nate nathan ned neil nick
    nico noah noel oliver ollie omar oscar otto owen pablo patrick paul pedro pete peter phil rahul raj rajesh raju
    ramesh ravi richard rick rob robert roger rohan ron ryan sami samuel sanjay scott sean simon sipho stan stephen
    steve tariq ted thabo themba theo thomas tim timmy toby tom tommy tony tyler victor vikram walter wei william yusuf
    zac zach zack""",
    # The short names of first readers.
    girl="bev deb fran trish val viv",
    boy="chad gus hal jed len nat seth sid zak",
    # What children call their elders in the languages of India and of Africa.
    mother="amma ammi aai maa",
    father="appa abba baba",
    grandmother="ajji gogo paati dadi nani",
    grandfather="ajja thatha mkhulu",
    person="alex sam chris pat kim lee jordan taylor jamie casey dr",
)
# These are names only with a capital, and where a name can stand.
NAMES_THAT_ARE_WORDS = wordmap(
    woman="joy hope faith ivy poppy holly ruby amber violet iris pearl hazel olive heather jasmine penny april "
    "may june summer autumn dawn sky skye willow mercy patience precious blessing charity melody",
    man="will chip cliff ray",
    person="jay robin sunny sandy angel pip kit",
    girl="goldilocks gretel",
    boy="hansel pinocchio",
    dog="spot rex fido rover buster patch rusty biscuit cookie peanut pickle waffle nugget scout bingo lucky bandit "
    "scruffy spike buddy",
    cat="whiskers fluffy mittens tiddles muffin smudge smokey sooty",
    teddy_bear="teddy",
)
# The same, but they also open a sentence as what they usually are: "Pepper is on the table".
NAMES_OF_STUFF = wordmap(
    dog="pepper honey fudge toffee cocoa coco mango shadow", cat="ginger socks boots marmalade pumpkin snowy",
    rabbit="clover snowball", fish="bubbles",
)  # fmt: skip
NAMES = wordset("name nickname")  # "her name is Zara"
PRESENTING = wordset("meet this_is here_is that_is i_am i_'m")  # a word with a capital after these is a name
# Whoever does these, or has these done to them, is that animal, if only a name has been given.
ANIMAL_THAT_DOES = wordmap(
    dog="bark woof wag", cat="purr meow miaow", cow="moo", duck="quack", horse="neigh gallop", pig="oink", hen="cluck",
    sheep="bleat", lion="roar", bird="chirp tweet",
)  # fmt: skip
ANIMAL_THAT_UNDERGOES = wordmap(cow="milk graze", sheep="shear", horse="saddle ride", dog="walk")


def bearer_of(name: str) -> str:
    """Return the noun for who is usually called so; "" if the name is not listed."""
    return NAMES_THAT_ARE_WORDS.get(name) or FIRST_NAMES.get(name) or NAMES_OF_STUFF.get(name, "")
