"""Cooked food. What is eaten from a plate or bowl is there twice: "served" on its own, and "loose" for any other."""

from __future__ import annotations

import functools
import math
from collections.abc import Callable

import numpy as np

from tools.solids.clay import blade, heaped, limb, lumpy, pick
from tools.solids.coats import coat, ramp
from tools.solids.containers.forms import either, walled
from tools.solids.declaring import thing
from tools.solids.food.bakery import toast
from tools.solids.food.fruit import ROUND
from tools.solids.kit import Kit, rounded
from tools.solids.library import add_model
from tools.solids.recipes import Model


def plate(kit: Kit, radius: float = 0.11) -> float:
    """Add a plate, and return the height of its well."""
    look = either(kit, "plate #f1f0ec gloss", "plate #dff0ff satin")
    kit.lathe(
        look,
        np.array([(0, 0), (0.6, 0), (1, 0.12), (1, 0.14), (0.97, 0.145), (0.76, 0.1), (0.68, 0.05), (0, 0.045)])
        * radius,
        44,
    )
    return 0.045 * radius


def bowl(kit: Kit, radius: float = 0.078) -> float:
    """Add a bowl, and return the height to which it is filled."""
    outside = np.array([(0.42, 0), (0.44, 0.06), (0.66, 0.17), (0.85, 0.36), (0.95, 0.55), (1, 0.72)]) * radius
    kit.lathe(either(kit, "bowl #4d7fb3 gloss", "bowl #3fa2f2 satin"), walled(outside, 0.004), 32)
    return 0.56 * radius


def dish(
    noun: str, vessel: Callable[[Kit], float], photo: str, clipart: str = "", also: str = ""
) -> Callable[[Model], Model]:
    """A decorator that declares a food twice: served in that vessel, and loose."""

    def declare(model: Model) -> Model:
        @functools.wraps(model)
        def served(kit: Kit) -> None:
            with kit.placed((0, vessel(kit), 0)):
                model(kit)

        thing(noun, f"{photo} served", clipart and f"{clipart} served", also, **ROUND)(served)
        thing(f"{noun} 2", f"{photo} loose", clipart and f"{clipart} loose", also, quality=0.78, **ROUND)(model)
        return model

    return declare


def mound(kit: Kit, look: str, radius: float, height: float, sides: int = 20) -> None:
    kit.lathe(look, [(radius * out, height * (1 - out**2)) for out in np.linspace(1, 0, 7)], sides, crease=90)


@dish("pea", bowl, "green bunch", "green bunch")
def peas(kit: Kit, count: int = 130, radius: float = 0.064) -> None:
    mound(kit, "heap #376d18 matte", radius + 0.004, 0.35 * radius)
    for number in heaped(kit, count, radius, 0.35 * radius, 0.004, 0):
        look = either(kit, "peas #5fa526 #6fb42e #519620 roughness=0.4", "peas #6fd040 #86dc4c satin")
        kit.ball(pick(look, number), (0, 0, 0), 0.0056, 8)


@dish("bean", bowl, "orange brown bunch", "brown bunch", "baked bean")
def beans(kit: Kit) -> None:
    mound(kit, "sauce #a83c12 gloss", 0.069, 0.02)
    for number in heaped(kit, 100, 0.063, 0.02, 0.003, 25):
        look = either(kit, "beans #c9622a #d67636 #b85220 roughness=0.25", "beans #d9703c #c25a34 satin")
        kit.ball(pick(look, number), (0, 0, 0), (0.0088, 0.0046, 0.0053), 8)


def _strands(kit: Kit, looks: str, radius: float, height: float, count: int, wave: float) -> None:
    random = np.random.default_rng(count)
    for number in range(count):
        middle, reach = random.normal(0, 0.2 * radius, 2), random.uniform(0.35, 0.85) * radius
        angles = random.uniform(0, math.tau) + np.linspace(0, 3.6, 24 if wave else 15)
        line = middle + (reach + wave * np.sin(angles * 13))[:, None] * np.c_[np.cos(angles), np.sin(angles)]
        line /= np.maximum(np.linalg.norm(line, axis=1, keepdims=True) / radius, 1)
        y = (
            height * (1 - (line**2).sum(axis=1) / radius**2)
            + 0.002
            + random.uniform(0.002, 0.009) * np.sin(np.linspace(0, math.pi, len(line)))
        )
        kit.tube(pick(looks, number), np.c_[line[:, 0], y, line[:, 1]], 0.0024, 5)


@dish("spaghetti", plate, "yellow red", also="pasta")
def spaghetti(kit: Kit) -> None:
    mound(kit, "heap #edc672 matte", 0.07, 0.032)
    _strands(kit, "pasta #f9d98c #fde4a0 #f3cc7c satin", 0.074, 0.032, 44, 0)
    with lumpy(kit, 0.007, 0.0014), kit.placed((0, 0.03, 0)):
        mound(kit, "sauce #a8240e stone roughness=0.35 tile=0.15", 0.044, 0.02, 32)
        for x, z in ((0.02, 0.014), (-0.021, 0.01), (0, -0.02)):
            kit.ball("meat #6b3118 stone roughness=0.4 tile=0.1", (x, 0.02, z), 0.0135, 14)
    for x in (-0.02, 0.022):
        blade(kit, "basil #2f7422 satin", [(0, 0.056, 0), (x / 2, 0.068, 0.002), (x, 0.067, -0.004)], 0.015)


@dish("noodle", bowl, "yellow", also="ramen")
def noodles(kit: Kit) -> None:
    mound(kit, "heap #d8ae58 satin", 0.069, 0.022)
    _strands(kit, "noodles #efcd74 #f4db90 #e6bd62 satin", 0.066, 0.022, 30, 0.0022)
    for number in heaped(kit, 14, 0.045, 0.012, 0.021):
        kit.lathe(
            pick("garnish #4f9a2a #e2701c #74b53c satin", number),
            [(0.002, 0), (0.0042, 0), (0.0042, 0.003), (0.002, 0.003)],
            8,
        )


@dish("rice", bowl, "white")
def rice(kit: Kit) -> None:
    with lumpy(kit, 0.008, 0.001):
        mound(kit, "heap #f8f2e2 matte", 0.069, 0.036, 32)
    for paint in coat(kit, "heap", 256):
        paint.scales((0.005, 0.003, 0.003), 0.2, 1.0)
    for _ in heaped(kit, 110, 0.066, 0.036, 0.002, 30):
        kit.ball("grains #fdf9ee satin", (0, 0, 0), (0.0046, 0.0018, 0.0018), 6)


@thing("cereal", "brown served", "brown served", **ROUND)
def cereal(kit: Kit) -> None:
    with kit.placed((0, bowl(kit), 0)):
        _hoops_in_milk(kit)


def _hoops_in_milk(kit: Kit) -> None:
    mound(kit, "milk #f6f3ea satin", 0.07, 0.006)
    hoop = [(0.0052 + 0.0029 * math.cos(angle), 0.0029 * math.sin(angle)) for angle in np.linspace(0, math.tau, 6)]
    for number in heaped(kit, 62, 0.061, 0.014, 0.004, 40):
        looks = either(kit, "hoops #d9a556 #e3b66a #c98f42 matte", "hoops #f7b03a #f58a3a #ffcf55 satin")
        kit.lathe(pick(looks, number), hoop, 9, crease=100)


@dish("salad", bowl, "green")
def salad(kit: Kit) -> None:
    mound(kit, "heap #3f7020 matte", 0.066, 0.022)
    with lumpy(kit, 0.009, 0.0018, 120):
        for number in heaped(kit, 46, 0.058, 0.024, 0.008, 40):
            look = pick("leaves #6fae30 #98c84a #4c8c26 #b7d870 #5f9f2c satin mottle tile=0.05", number)
            blade(
                kit, look, [(0, 0, -0.02), (0, 0.009, 0), (0, 0, 0.022)], 0.03, (0.3, 0.7, 1, 0.85, 1, 0.7, 0.3), 0.35
            )
    for number in heaped(kit, 11, 0.052, 0.02, 0.022, 35):
        if number % 2:
            kit.lathe("cucumber #cfe3a0 satin", [(0.012, 0.003), (0, 0.003)], 14)
            kit.lathe("rind #24561c satin", [(0, 0), (0.013, 0), (0.013, 0.003), (0.012, 0.003)], 14)
        else:
            kit.ball("tomato #d8260f gloss", (0, 0, 0), 0.01, 12)


@thing("french fry", "yellow red", **ROUND)
def fries(kit: Kit) -> None:
    angles = np.linspace(0, math.tau, 28, endpoint=False)
    x, z = np.sin(angles), np.cos(angles)
    rows = [
        np.c_[0 * x, 0 * x, 0 * x],
        np.c_[0.03 * x, 0 * x, 0.018 * z],
        np.c_[0.046 * x, 0.082 - 0.018 * z, 0.026 * z],
    ]
    kit.skin("carton #cc1a1a satin", rows)
    random = np.random.default_rng(3)
    with lumpy(kit, 0.03, 0.0008, 40):
        for across, back in np.ndindex(9, 4):
            out = (across - 4) / 4 * (1 - 0.2 * abs(back - 1.5) ** 2 / 2)
            top = (
                0.044 * out + random.normal(0, 0.003),
                random.uniform(0.1, 0.135) - 0.007 * back + 0.01,
                0.011 * (back - 1.5) + random.normal(0, 0.002),
            )
            kit.beam(
                "fries #f0c65c roughness=0.6", (0.022 * out, 0.02, 0.005 * (back - 1.5)), top, (0.007, 0.007), 0.001
            )
    for paint in coat(kit, "fries"):
        paint.mottle("#d08e2c", (0.005, 0.015, 0.005), 0.7)
        paint.relief(0.002, 0.04)
    kit.grip((0.036, 0.04, 0))


@thing("french fry 2", "yellow loose", quality=0.78, **ROUND)
def loose_fries(kit: Kit) -> None:
    for number in heaped(kit, 44, 0.048, 0.024, 0.004, 16):
        look = pick("fries #efc458 #e6b246 #f3d072 roughness=0.6 mottle tile=0.06", number)
        kit.box(look, (0, 0, 0), (0.05 + 0.005 * (number % 5), 0.0075, 0.0075), 0.0012)


@thing("egg", "brown", **ROUND)
def egg(kit: Kit) -> None:
    angles = np.linspace(0, math.pi, 21)
    with kit.placed(turn=(0, 0, -12)):
        kit.lathe(
            "shell #dba777 roughness=0.6 recolor",
            np.c_[0.022 * np.sin(angles) * (1 + 0.13 * np.cos(angles)), -0.029 * np.cos(angles)],
            32,
        )
    for paint in coat(kit, "shell", 192):
        paint.specks("#b0764a", 0.0007, 0.4, 1.7)
        paint.grain(0.0006, 0.012)


@thing("fried egg", "white yellow", "white yellow", **ROUND)
def fried_egg(kit: Kit) -> None:
    with lumpy(kit, 0.025, (0.003, 0.0002, 0.003)):
        kit.lathe(
            "white #f8f5ec roughness=0.3",
            [(0.05, 0), (0.05, 0.002), (0.046, 0.004), (0.03, 0.005), (0, 0.007)],
            40,
            crease=90,
        )
    kit.ball("yolk #f7a50c roughness=0.18", (0.004, 0.005, 0), (0.018, 0.011, 0.018), 20)
    for paint in coat(kit, "white", 160):
        paint.mottle("#c98a3a", 0.005, ramp(paint.y, 0.0035, 0.001))


@thing("sausage", "brown", "brown", turn=15, has_front=False)
def sausage(kit: Kit) -> None:
    limb(
        kit,
        f"skin {either(kit, '#a8542a', '#d9604a')} roughness=0.3",
        [(-0.055, 0, 0.008, 0.013), (0, 0, -0.012, 0.014), (0.055, 0, 0.008, 0.013)],
        16,
        3,
    )
    for paint in coat(kit, "skin", 192, markings=True):
        paint.mottle("#6e2c14", 0.008, 0.7)
        paint.tint("#4a1e0e", 0.7 * ramp(np.sin((paint.x + paint.z) * 270), 0.7, 0.95) * ramp(paint.y, 0.003, 0.009))


@thing("bacon", "red", turn=15, has_front=False)
def bacon(kit: Kit) -> None:
    x = np.linspace(-0.07, 0.07, 28)
    for at in (-0.017, 0.017):
        rows = [
            np.c_[x, 0.004 + 0.003 * np.sin(x * 170 + z * 90 + at * 60), at + z + 0.002 * np.sin(x * 90)]
            for z in np.linspace(-0.014, 0.014, 4)
        ]
        kit.skin("rashers #96301c roughness=0.35", rows, closed=False, crease=100)
    for paint in coat(kit, "rashers", 256):
        paint.tint("#e8b880", ramp(paint.noise((0.08, 1, 0.004)), 0.2, 0.9))
        paint.mottle("#5f1e10", 0.006, 0.45)


@thing("ham", "pink", "pink", turn=25, has_front=False)
def ham(kit: Kit) -> None:
    with kit.placed(turn=(90, 50, 0)):
        kit.lathe(
            f"rind {either(kit, '#96481f', '#c9653c')} satin",
            rounded([(0, -0.12), (0.022, -0.12), (0.035, -0.08), (0.072, -0.02), (0.07, 0.04)], 2),
            28,
        )
        kit.lathe("meat #e8928c satin", [(0.07, 0.04), (0.066, 0.042), (0, 0.042)], 28)
        limb(kit, "bone #efe4cc satin", [(0, -0.15, 0, 0.014), (0, -0.13, 0, 0.009), (0, 0.034, 0, 0.012)], 10)
        for paint in coat(kit, "meat", 192, markings=True):
            paint.mottle("#d6706e", 0.012)
            paint.tint(
                "#f8e3d2", ramp(paint.radius, 0.06, 0.064) + paint.has_grain * 0.6 * ramp(paint.cells(0.04)[1], 0.06, 0)
            )
        for paint in coat(kit, "rind", 192):
            paint.mottle("#5f2810", 0.012, 0.7)


@thing("cooked chicken", "brown", "brown", also="cooked turkey", turn=60)
def roast_chicken(kit: Kit) -> None:
    add_model(kit, "scopia/roasted-chicken", 2500)


@thing("dinner", "brown served", "brown served", "meal, lunch, supper, food", **ROUND)
def dinner(kit: Kit) -> None:
    with kit.placed((0, plate(kit, 0.118), 0)):
        sausages_and_mash(kit)


def sausages_and_mash(kit: Kit) -> None:
    with kit.placed((-0.045, 0.002, 0.035)):
        peas(kit, 44, 0.036)
    with kit.placed((-0.025, 0, -0.042)), lumpy(kit, 0.014, 0.002):
        mound(kit, "mash #fbe2ac matte", 0.048, 0.042, 28)
    for x in (0.03, 0.06):
        with kit.placed((x, 0.014, 0.012), (0, 70, 0), 0.9):
            sausage(kit)


@thing("breakfast", "white served", "white served", "brunch", **ROUND)
def breakfast(kit: Kit) -> None:
    with kit.placed((0, plate(kit, 0.118), 0)):
        with kit.placed((-0.04, 0.003, 0.035)):
            fried_egg(kit)
        with kit.placed((-0.015, 0.008, -0.06), scale=0.7):
            toast(kit)
        with kit.placed((0.055, 0.014, 0.03), (0, 60, 0), 0.85):
            sausage(kit)


@thing("shrimp", "pink", **ROUND)
def shrimp(kit: Kit) -> None:
    with kit.placed(turn=(30, 0, 0)):
        for step, angle in enumerate(np.linspace(0, 200, 8)):
            with kit.placed(turn=(0, angle - 90, 0)):
                radius = 0.011 - 0.0009 * step
                kit.ball("shell #f3b493 satin", (0, 0, -0.022), (0.0095, radius * 0.85, radius), 12)
        for spread in (-0.004, 0.006):
            blade(kit, "tail #e0522a satin", [(-0.021, 0, 0.008), (-0.012 + spread, 0, 0.03)], 0.009)
        for paint in coat(kit, "shell", 192):
            paint.mottle("#e8602c", 0.004, ramp(paint.radius, 0.016, 0.028))


@thing("sushi", "orange white", turn=20, has_front=False)
def sushi(kit: Kit) -> None:
    rice = "rice #f8f5ea stone tile=0.1"
    with lumpy(kit, 0.004, 0.0005):
        kit.box(rice, (-0.02, 0.009, 0.012), (0.052, 0.018, 0.024), 0.008, 3)
    kit.ball("salmon #f0743c roughness=0.35", (-0.02, 0.018, 0.012), (0.034, 0.007, 0.016), 18)
    for paint in coat(kit, "salmon", 128):
        paint.tint("#fbd0b0", 0.8 * ramp(np.sin((paint.x + paint.z) * 750), 0.7, 1))
    for at in ((0.034, 0, 0.008), (0.012, 0, -0.02)):
        kit.lathe("nori #1c2616 satin", [(0, 0), (0.016, 0), (0.016, 0.023), (0.015, 0.023)], 18, at)
        kit.lathe(rice, [(0.015, 0.023), (0, 0.025)], 18, at)
        kit.box("fish #e8552c satin", np.add(at, (0, 0.023, 0)), (0.011, 0.006, 0.01), 0.002)


@thing("cooked fish", "brown loose", "brown loose", turn=15, has_front=False)
def fried_fish(kit: Kit) -> None:
    """It is fried whole, so that it can be told for a fish."""
    batter = "batter #d89a44 matte"
    with kit.placed(turn=(-62, 0, 0)):
        with lumpy(kit, 0.008, 0.0008):
            kit.ball(batter, (0, 0, 0), (0.085, 0.036, 0.016), 20)
        kit.prism(batter, [(0.07, 0), (0.125, 0.034), (0.113, 0), (0.125, -0.034)], -0.004, 0.004, 0.002)
        kit.ball("eye #3a2a1a satin", (-0.06, 0.008, 0.01), 0.005, 8)
        for x in (-0.025, 0.0, 0.025):
            kit.tube(
                "scores #8f5622 matte", [(x, -0.02, 0.012), (x + 0.006, 0, 0.0165), (x + 0.012, 0.02, 0.012)], 0.002, 5
            )
