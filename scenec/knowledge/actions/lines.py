"""What each kind of line that an action brings is called, and what it looks like."""

from __future__ import annotations

from typing import NamedTuple

from scenec.knowledge.actions.rows import LineKind


class LineLook(NamedTuple):
    noun: str
    colour: tuple[float, float, float]  # sRGB, from 0 to 1
    radius: float  # metres
    strands: int = 1
    apart: tuple[float, float] = (0.0, 0.0)  # metres between strands, at the start and at the end
    is_drawn_only: bool = False  # a photo has none, and each strand tapers as a pen's stroke does
    is_poured: bool = False  # it takes the colour of the drink
    is_laid: bool = False  # it is two strands that wind about each other, so that it is not taken for a pole
    waves: int = 0  # from side to side, along its length
    is_a_prop: bool = False  # it ties two things together, and so is listed and labelled as a thing of its own


_INK = (0.2, 0.22, 0.3)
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
    "tube": LineLook("stethoscope", (0.12, 0.12, 0.15), 0.007),
    "tears": LineLook("tears", (0.35, 0.68, 0.98), 0.011, 2, (0.02, 0.07), is_drawn_only=True),
    "motion": LineLook("motion lines", _INK, 0.006, 3, (0.06, 0.075), is_drawn_only=True),
    "grain": LineLook("grain", (0.82, 0.64, 0.28), 0.012, 5, (0.02, 0.04)),
    "scent": LineLook("scent", (0.8, 0.45, 0.75), 0.005, 3, (0.035, 0.05), is_drawn_only=True, waves=2),
    "chalk": LineLook("drawing", (0.97, 0.96, 0.9), 0.011),
    "ink": LineLook("drawing", (0.12, 0.25, 0.75), 0.009),
    "stroke": LineLook("motion lines", _INK, 0.006, is_drawn_only=True),
}
