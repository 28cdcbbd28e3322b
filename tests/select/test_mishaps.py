"""What is broken, spilled, smoking, wet, snowed on or wrapped up."""

import numpy as np
import pytest

import scenec
from scenec.stage.solids import SolidState


def actors_of(text):
    cast = scenec.compile(text=text, style="clipart").cast
    assert cast.warnings == ()
    return {actor.role.noun.word: actor for actor in cast.actors}


def points_of(solid, part):
    names = np.array([each.name for each in solid.asset.record.parts])
    return solid.mesh.points[solid.mesh.triangles[names[solid.mesh.parts] == part]].reshape(-1, 3)


def test_a_broken_plate_is_in_pieces_that_lie_apart():
    broken = actors_of("A broken plate.")["plate"].figure.solid
    whole = SolidState(broken.asset.original).mesh.points
    assert np.ptp(broken.mesh.points[:, 0]) > 1.05 * np.ptp(whole[:, 0])
    assert broken.mesh.points[:, 1].min() == pytest.approx(0, abs=1e-5)
    assert broken.asset.record.spaces == ()


def test_a_spilled_drink_is_a_pool_beside_its_glass():
    glass = actors_of("Spilled milk.")["milk"].figure.solid
    pool = points_of(glass, "contents")
    assert pool[:, 1].max() < 0.1 * glass.mesh.points[:, 1].max()
    assert pool[:, 0].min() == glass.mesh.points[:, 0].min()


def test_smoke_starts_at_the_chimney():
    (house,) = (actor.figure.solid for actor in actors_of("Smoke rises from the chimney of a house.").values())
    smoke, chimney = points_of(house, "smoke"), points_of(house, "chimney")
    assert np.linalg.norm(smoke[smoke[:, 1].argmin()] - chimney[chimney[:, 1].argmax()]) < 0.5


def test_what_cannot_be_shown_melting_is_a_warning():
    (note,) = scenec.compile(text="A melting snowman.", style="clipart").cast.warnings
    assert "melting" in note.message


@pytest.mark.slow
def test_a_blanket_covers_a_sitters_knees_and_not_her_chest():
    actors = actors_of("A woman sits in an armchair with a blanket over her knees.")
    blanket, joints = actors["blanket"].figure.solid.mesh.points, actors["woman"].figure.solid.keypoints
    knees, shoulders = joints[13:15], joints[5:7]
    assert ((blanket.min(axis=0) < knees) & (knees < blanket.max(axis=0))).all()
    assert blanket[:, 1].max() < shoulders[:, 1].min() - 0.1


@pytest.mark.slow
def test_snow_lies_on_a_roof_only_in_winter():
    def red_share(season):
        text = f'season {season}\nobject a: house (asset: "clipart/house-solid-1")'
        result = scenec.compile(text=f"scene 1\nsetting field\n{text}", style="clipart", size=(400, 300))
        left, top, width, height = map(round, result.layout["objects"][0]["box"])
        roof = np.asarray(result.image.convert("RGB"))[top : top + height // 2, left : left + width].astype(int)
        return (roof[..., 0] > roof[..., 1] + 80).mean()

    assert red_share("winter") < 0.75 * red_share("summer")


@pytest.mark.slow
@pytest.mark.parametrize(
    ("text", "noun", "below"),
    [
        ("A wet dog.", "dog", "splash puddle"),
        ("Two sheep are in a pen.", "sheep", "animal pen"),
        ("A waiter carries a tray of drinks.", "drink", "tray"),
        ("A hen sits on her eggs in a nest.", "hen", "straw nest"),
        ("A bird sits in a nest.", "bird", "nest"),
        ("A girl is feeding her fish.", "goldfish", "fishbowl"),
        ("A girl is playing hopscotch.", "girl", "hopscotch"),
    ],
)
def test_what_rests_on_what(text, noun, below):
    actors = actors_of(text)
    assert actors[noun].role.support.parent == actors[below].role.name


@pytest.mark.slow
@pytest.mark.parametrize(
    ("text", "drawn"),
    [
        ("A carton of juice.", {"juice box"}),
        ("A boy catches a butterfly with a net.", {"boy", "butterfly", "hand net"}),
        ("A bag of flour.", {"flour"}),
        ("A pile of leaves.", {"leaf pile"}),
        ('A sign on the gate says "Keep out".', {"gate"}),
        ("A dentist looks at a boy's teeth.", {"dentist", "boy", "dental chair", "dental mirror"}),
    ],
)
def test_what_is_drawn(text, drawn):
    assert actors_of(text).keys() == drawn
