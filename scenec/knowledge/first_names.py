"""Common first names and titles, each with the noun for its bearer."""

from scenec.knowledge.wordlists import wordmap, wordset

TITLES = wordset("mr mrs ms dr")
FIRST_NAMES = wordmap(
    woman="""abigail aisha alice amanda amelia amy ana angela ann anna anne barbara bella beth betty carla carol
    caroline catherine charlotte chloe claire clara daisy diana elena eliza elizabeth ella ellen emily emma eva eve
    fatima fiona grace hannah helen isabel isabella jane janet jennifer jenny jessica jill joan julia julie karen kate
    katie laura leila lena lily linda lisa lucy maria marie martha mary maya megan mei mia molly monica nancy natalie
    nina nora olga olivia patricia paula priya rachel rebecca rita rosa rose ruth sally sara sarah sofia sophia sophie
    sue susan tina vera victoria wendy yuki zoe mrs ms miss abby ada adaeze akinyi alexandra alina alisha amara amelie amina
    ananya anika anita annie aria asha ava ayesha becky bonnie camila carmen cathy cindy cinderella dora edith eleanor
    elif ellie elsa elsie emilia erin esme esther evie farah fatuma freya gina gita goldilocks greta gretel hana harriet
    heidi ines ingrid isla jo josie judy kavya keisha kelly kira lakshmi lara layla leah lerato lila lina lindiwe liz
    lizzie lola louise luna maisie mandy margaret mariam matilda meena meera meg mila millie mimi mina mira nadia
    naledi nandi naomi neha nell nia noor pam phoebe polly pooja rani riya rosie sadie salma samira sana sandra
    selina sita stella suzy tara tess thandi tia tilly valentina wanjiru yara yasmin zainab zara zodwa zuri""",
    man="""adam ahmed alan albert ali andrew andy anthony arthur ben benjamin bill billy bob brian bruce carl carlos
    charles charlie dan daniel dave david diego ed edward eric ethan frank fred gary george greg hans harry henry hugo
    ian ivan jack jacob jake james jason jeff jim jimmy joe john johnny jose joseph josh juan ken kevin larry leo liam
    lucas luis luke marco mark martin matt matthew max michael mike mohammed nathan nick noah oliver omar oscar patrick
    paul pedro pete peter phil raj richard rick rob robert roger ryan samuel scott simon stephen steve ted thomas tim
    tom tommy tony victor walter william mr aaron abdul aiden
    akin alfie amir amit anil archie arjun arun barry bobby bongani callum chen chidi colin connor danny dev dylan
    eddie eli elijah emeka felix finn freddie gabriel hamza hansel hassan hiro ibrahim imran isaac jamal javier
    joey jonah jorge juma kai kamal karim kenji kofi kwame leon lewis logan louis malik mateo miguel milo mohamed musa
    nate ned neil nico noel ollie otto owen pablo rahul rajesh raju ramesh ravi rohan ron sami sanjay sean sipho stan
    tariq thabo themba theo timmy toby tyler vikram wei yusuf zac zach zack""",
    person="alex sam chris pat kim lee jordan taylor jamie casey dr",
)
# These are names only with a capital, and where a name can stand.
NAMES_THAT_ARE_WORDS = wordmap(
    woman="joy hope faith ivy poppy holly ruby amber violet iris pearl hazel olive heather jasmine penny april may june "
    "summer autumn dawn sky skye willow mercy patience precious blessing charity melody",
    man="will chip cliff ray rusty teddy",
    person="robin sunny sandy angel",
    dog="spot rex fido rover buster patch",
    cat="whiskers fluffy mittens tiddles",
)
NAME = "name"  # "her name is Zara"
PRESENTING = wordset("meet this_is here_is that_is i_am i_'m")  # a word with a capital after these is a name
# Whoever does these, or has these done to them, is that animal, if only a name has been given.
ANIMAL_THAT_DOES = wordmap(dog="bark woof wag fetch", cat="purr meow miaow", cow="moo", duck="quack", horse="neigh gallop",
                           pig="oink", hen="cluck", sheep="bleat", lion="roar", bird="chirp tweet")  # fmt: skip
ANIMAL_THAT_UNDERGOES = wordmap(cow="milk graze", sheep="shear", horse="saddle ride", dog="walk")
