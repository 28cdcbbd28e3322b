"""Common first names and titles, each with the noun for its bearer."""

from scenec.knowledge.wordlists import wordmap, wordset

TITLES = wordset("mr mrs ms dr")
FIRST_NAMES = wordmap(
    woman="""abigail aisha alice amanda amelia amy ana angela ann anna anne barbara bella beth betty carla carol
    caroline catherine charlotte chloe claire clara daisy diana elena eliza elizabeth ella ellen emily emma eva eve
    fatima fiona grace hannah helen isabel isabella jane janet jennifer jenny jessica jill joan julia julie karen kate
    katie laura leila lena lily linda lisa lucy maria marie martha mary maya megan mei mia molly monica nancy natalie
    nina nora olga olivia patricia paula priya rachel rebecca rita rosa rose ruth sally sara sarah sofia sophia sophie
    sue susan tina vera victoria wendy yuki zoe mrs ms miss""",
    man="""adam ahmed alan albert ali andrew andy anthony arthur ben benjamin bill billy bob brian bruce carl carlos
    charles charlie dan daniel dave david diego ed edward eric ethan frank fred gary george greg hans harry henry hugo
    ian ivan jack jacob jake james jason jeff jim jimmy joe john johnny jose joseph josh juan ken kevin larry leo liam
    lucas luis luke marco mark martin matt matthew max michael mike mohammed nathan nick noah oliver omar oscar patrick
    paul pedro pete peter phil raj richard rick rob robert roger ryan samuel scott simon stephen steve ted thomas tim
    tom tommy tony victor walter william mr""",
    person="alex sam chris pat kim lee jordan taylor jamie casey dr",
)
