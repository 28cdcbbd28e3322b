"""Every built-in solid loads, and what its record says is true of its mesh."""

import numpy as np
import pytest
from probing import crossings, grid_over

from scenec.assets.library import CLIPART, STARTER, built_in
from scenec.knowledge import lexicon
from scenec.knowledge.things import HUNG_FROM
from scenec.stage.solids import SolidState

MOSTLY = 0.7
SOLIDS = [
    (pack, path.stem) for pack in (STARTER, CLIPART) for path in sorted(built_in(pack).folder.glob("solids/*.json"))
]


def faults_of(space, mesh, slack, passable):
    corners = mesh.points[mesh.triangles[~np.isin(mesh.parts, passable)]]
    low, high = space.low, space.high
    if space.kind == "passage":
        depths = crossings(corners[..., [0, 2, 1]], grid_over(low[:2], high[:2], space.round))
        if np.mean([((found > low[2]) & (found < high[2])).any() for found in depths]) > 1 - MOSTLY:
            yield "it is blocked"
        return
    heights = crossings(corners, grid_over(low[::2], high[::2], space.round))
    top = min(high[1], low[1] + 0.3) if space.kind == "surface" else high[1]
    is_filled = np.mean([((found > low[1] + slack) & (found < top - slack)).any() for found in heights]) > 1 - MOSTLY
    if is_filled and space.seen not in ("covers", "leaves", "glass"):
        yield "the mesh is in it"
    held = np.mean([(np.abs(found - low[1]) <= slack).any() for found in heights])
    is_stood_on = space.kind == "surface" and space.name not in HUNG_FROM
    if is_stood_on and held < (MOSTLY if space.name not in ("branch", "rail") else 0.2):
        yield "there is nothing right beneath it"
    needs_a_floor = space.kind == "hollow" and space.name != "middle"  # of a web
    if needs_a_floor and low[1] > slack and not any((found <= low[1] + slack).any() for found in heights):
        yield "it has no floor"
    if space.kind == "clearance" and np.mean([(found >= top - slack).any() for found in heights]) < MOSTLY / 2:
        yield "there is nothing over it"


@pytest.mark.parametrize(
    ("pack", "name"), [pytest.param(*solid, marks=[pytest.mark.slow] * bool(n % 8)) for n, solid in enumerate(SOLIDS)]
)
def test_the_record_is_true_of_the_mesh(pack, name):
    asset = built_in(pack).solid(name)
    record = asset.record
    assert all(lexicon.noun(noun).known for noun in (record.noun, *record.also))
    assert name in [entry.id for entry in asset.pack.solid_entries(record.noun)]
    assert all((asset.pack.folder / file).is_file() for file in asset.pictures)
    points = SolidState(asset, record.usually_open).mesh.points
    slack = max(0.02, 0.03 * record.size[1])
    assert np.ptp(points, axis=0) == pytest.approx(record.size, abs=0.003)
    assert points[:, 1].min() == pytest.approx(0, abs=slack)
    # The view that is painted beyond an opening stops no one, and nor do the flowers of a bed.
    soft = {"sky", "hedge", "lawn", "path"} if record.noun in ("door", "window") else set()
    soft |= {"leaves", "middles", "petals"} if record.noun == "flower bed" else set()
    passable = [number for number, part in enumerate(record.parts) if part.name in soft]
    faults = [
        f"{space.kind} {space.name or space.low}: {fault}"
        for space in record.spaces
        for is_open in [space.only_when == "open" if space.only_when else record.usually_open]
        for fault in faults_of(space, SolidState(asset, is_open).mesh, slack, passable)
    ]
    assert not faults


@pytest.mark.parametrize(
    ("pack", "name"), [(pack, f"bed-solid-{n}") for pack in ("starter", "clipart") for n in (1, 2)]
)
def test_a_bed_covers_its_sleeper_but_not_the_face(pack, name):
    asset = built_in(pack).solid(name)
    (hollow,) = (space for space in asset.record.spaces if space.seen == "covers")
    mesh = SolidState(asset, is_open=True).mesh
    face, body = crossings(mesh.points[mesh.triangles], [(0.2, hollow.low[2] + 0.2), (0.01, 0.01)])
    assert face.max() < hollow.low[1] + 0.08
    assert body.max() > hollow.low[1] + 0.25
