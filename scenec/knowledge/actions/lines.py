"""What each kind of line that an action brings is called, and what it looks like."""

from __future__ import annotations

from typing import Literal, NamedTuple

from scenec.knowledge.actions.rows import LineKind

Form = Literal["strands", "cluster", "spray", "pool", "heap", "cloud", "signs"]


class LineLook(NamedTuple):
    noun: str
    colour: tuple[float, float, float]  # sRGB, from 0 to 1
    radius: float  # metres
    strands: int = 1  # or balls, drops or signs
    apart: tuple[float, float] = (0.0, 0.0)  # metres between strands, or a sign's height, at each end
    is_drawn_only: bool = False  # a photo has none, and each strand tapers as a pen's stroke does
    is_poured: bool = False  # it takes the colour of the drink
    is_dyed: bool = False  # it takes the colour that is said of what is acted on
    is_laid: bool = False  # it is two strands that wind about each other, so that it is not taken for a pole
    tapers: bool = False
    waves: int = 0  # from side to side, along its length
    is_a_prop: bool = False  # it ties two things together, and so is listed and labelled as a thing of its own
    form: Form = "strands"
    sign: str = ""  # which of `SIGNS`
    others: tuple[tuple[float, float, float], ...] = ()  # colours that its balls take in turn
    glow: float = 0.0


_INK, _FOAM, _WATER = (0.2, 0.22, 0.3), (0.98, 0.99, 1.0), (0.5, 0.76, 0.96)
_RED, _GAY = (0.9, 0.2, 0.22), ((0.98, 0.8, 0.15), (0.2, 0.5, 0.9), (0.25, 0.72, 0.35))
LINE_LOOKS: dict[LineKind, LineLook] = {
    "rope": LineLook("rope", (0.72, 0.58, 0.36), 0.009, is_laid=True, is_a_prop=True),
    "lead": LineLook("leash", (0.7, 0.13, 0.12), 0.008, is_a_prop=True),
    "rein": LineLook("rein", (0.3, 0.17, 0.1), 0.009),
    "string": LineLook("string", (0.93, 0.92, 0.88), 0.004, is_a_prop=True),
    "pole": LineLook("pole", (0.2, 0.2, 0.23), 0.009),
    "hose": LineLook("hosepipe", (0.15, 0.55, 0.25), 0.014, is_a_prop=True),
    "water": LineLook("water", (0.55, 0.8, 0.98), 0.005, 4, (0.012, 0.06)),
    "jet": LineLook("water", (0.55, 0.8, 0.98), 0.016, 5, (0.025, 0.12)),
    "drink": LineLook("drink", (0.62, 0.82, 0.95), 0.009, is_poured=True),
    "milk": LineLook("milk", (0.98, 0.97, 0.93), 0.006, 2, (0.05, 0.02)),
    "bandage": LineLook("bandage", (0.97, 0.96, 0.93), 0.05),
    "tape": LineLook("tape", (0.97, 0.96, 0.93), 0.012),
    "thread": LineLook("thread", (0.8, 0.12, 0.15), 0.003),
    "needle": LineLook("needle", (0.5, 0.52, 0.56), 0.004),
    "measure": LineLook("tape measure", (0.96, 0.8, 0.12), 0.012),
    "tube": LineLook("stethoscope", (0.12, 0.12, 0.15), 0.01),
    "tears": LineLook("tears", (0.35, 0.68, 0.98), 0.011, 2, (0.02, 0.07), is_drawn_only=True),
    "motion": LineLook("motion lines", _INK, 0.006, 3, (0.06, 0.075), is_drawn_only=True),
    "grain": LineLook("grain", (0.82, 0.64, 0.28), 0.012, 5, (0.02, 0.04)),
    "scent": LineLook("scent", (0.8, 0.45, 0.75), 0.005, 3, (0.035, 0.05), is_drawn_only=True, waves=2),
    "shiver": LineLook("shiver lines", (0.3, 0.5, 0.85), 0.005, 2, (0.04, 0.04), waves=3),
    "chalk": LineLook("drawing", (0.97, 0.96, 0.9), 0.011),
    "groove": LineLook("drawing", (0.5, 0.38, 0.22), 0.014),
    "ink": LineLook("drawing", (0.12, 0.25, 0.75), 0.009),
    "stroke": LineLook("motion lines", _INK, 0.006, is_drawn_only=True),
    "suds": LineLook("suds", _FOAM, 0.042, 12, (0.06, 0.06), form="cluster", glow=0.3),
    "foam": LineLook("foam", _FOAM, 0.075, 18, (0.07, 0.07), form="cluster", glow=0.3),
    "lather": LineLook("lather", _FOAM, 0.022, 12, (0.028, 0.028), form="cluster", glow=0.3),
    "bubbles": LineLook("bubbles", (0.72, 0.88, 1.0), 0.026, 3, (0.07, 0.16), form="cluster", glow=0.5),
    "splash": LineLook("splash", _WATER, 0.022, 15, form="spray", glow=0.2),
    "drops": LineLook("drops", _WATER, 0.011, 13, form="spray", glow=0.2),
    "puddle": LineLook("puddle", _WATER, 0.0, is_poured=True, form="pool"),
    "soil": LineLook("soil", (0.33, 0.22, 0.14), 0.0, form="heap"),
    "sand": LineLook("sand", (0.8, 0.66, 0.42), 0.0, form="heap"),
    "snow": LineLook("snow", _FOAM, 0.0, form="heap"),
    "steam": LineLook("steam", (0.8, 0.84, 0.88), 0.011, 3, (0.05, 0.07), waves=2, tapers=True, glow=0.4),
    "smoke": LineLook("smoke", (0.78, 0.78, 0.8), 0.018, 3, (0.07, 0.11), waves=2, tapers=True, glow=0.3),
    "dust": LineLook("dust", (0.72, 0.68, 0.62), 0.026, 7, (0.03, 0.07), form="cluster", glow=0.2),
    "specks": LineLook("specks", (0.86, 0.72, 0.42), 0.009, 4, (0.01, 0.07), form="cluster"),
    "fluff": LineLook("fluff", _FOAM, 0.011, 7, (0.03, 0.14), form="cluster", glow=0.5),
    "sprinkles": LineLook("sprinkles", _RED, 0.007, 4, (0.008, 0.05), form="cluster", others=_GAY),
    "beads": LineLook("beads", _RED, 0.02, 4, form="cluster", others=_GAY),
    "scraps": LineLook("scraps", _RED, 0.022, 11, is_dyed=True, form="spray"),
    "clippings": LineLook("clippings", (0.3, 0.55, 0.2), 0.016, 4, (0.03, 0.12), form="cluster"),
    "leaves": LineLook("leaves", (0.9, 0.45, 0.1), 0.03, 16, form="spray", others=(_GAY[0], (0.7, 0.2, 0.1))),
    "flame": LineLook("flame", (1.0, 0.7, 0.15), 0.014, 4, form="cluster", glow=1.0),
    "yolk": LineLook("yolk", (1.0, 0.72, 0.1), 0.022, 1, form="cluster"),
    "paint": LineLook("paint", (0.2, 0.45, 0.85), 0.02, 5, (0.025, 0.025), is_dyed=True),
    "notes": LineLook("notes", (0.12, 0.12, 0.2), 0.0, 3, (0.09, 0.14), form="signs", sign="note"),
    "snores": LineLook("snores", (0.15, 0.25, 0.6), 0.0, 3, (0.07, 0.15), form="signs", sign="z"),
    "thought": LineLook("thought", _FOAM, 0.0, form="cloud", glow=0.5),
    "question": LineLook("question marks", _RED, 0.0, 2, (0.12, 0.17), form="signs", sign="question"),
    "stars": LineLook("stars", (1.0, 0.8, 0.1), 0.0, 3, (0.07, 0.11), form="signs", sign="star", glow=0.5),
}
