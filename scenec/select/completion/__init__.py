"""The scene as it is staged: parts are told of their owners, and a noun brings what it cannot be shown without."""

from __future__ import annotations

from scenec.ir import Scene
from scenec.select.catalogue import Catalogue
from scenec.select.completion.backpacks import with_backpacks_in_view
from scenec.select.completion.crouching import with_heads_down
from scenec.select.completion.customs import with_customs_kept
from scenec.select.completion.examples import with_examples_given
from scenec.select.completion.fields import with_fields_sown
from scenec.select.completion.fillings import with_drinks_in_their_vessels, with_places_poured
from scenec.select.completion.flavours import with_flavours_as_toppings, with_food_told_by_its_parts
from scenec.select.completion.fumes import with_fumes_risen
from scenec.select.completion.games import with_balls_shared, without_own_gear
from scenec.select.completion.indoors import with_houses_entered, with_rooms_told, with_shops_seen_from_outside
from scenec.select.completion.machines import with_machines_at_work
from scenec.select.completion.meals import with_tables_laid
from scenec.select.completion.pairs import with_pairs_whole
from scenec.select.completion.parts import with_parts_owned
from scenec.select.completion.pastimes import with_pastimes_set
from scenec.select.completion.rides import with_carriages_entered
from scenec.select.completion.scenery import with_scenery_grounded, with_signals_hung
from scenec.select.completion.seats import with_sitters_seated
from scenec.select.completion.snow import with_snow_fallen
from scenec.select.completion.spares import with_spares_put_by
from scenec.select.completion.sportspeople import with_sportspeople_equipped
from scenec.select.completion.tables import with_things_raised
from scenec.select.completion.waters import with_surfers_at_sea, with_waters_entered
from scenec.select.completion.wetness import with_drops_shed
from scenec.select.completion.wraps import with_wraps_worn


def completed(scene: Scene, catalogue: Catalogue, keeps_customs: bool = True) -> Scene:
    """Return the scene to cast. An object that is added has an id such as `dinner1.table`."""
    scene = _with_customs(scene, catalogue) if keeps_customs else scene
    scene = with_places_poured(with_waters_entered(scene))
    scene = with_parts_owned(scene, catalogue)
    scene = with_fumes_risen(scene, catalogue)
    scene = with_tables_laid(scene, catalogue)
    return with_sitters_seated(with_things_raised(scene, catalogue), catalogue) if keeps_customs else scene


def _with_customs(scene: Scene, catalogue: Catalogue) -> Scene:
    """The place is settled first, then what the doings bring, and last where the things are kept."""
    scene = with_carriages_entered(scene)
    scene = without_own_gear(scene)
    scene = with_houses_entered(scene)
    scene = with_rooms_told(scene)
    scene = with_shops_seen_from_outside(scene, catalogue)
    scene = with_fields_sown(scene)
    scene = with_machines_at_work(scene, catalogue)
    scene = with_examples_given(scene, catalogue)
    scene = with_flavours_as_toppings(with_food_told_by_its_parts(scene), catalogue)
    scene = with_sportspeople_equipped(scene, catalogue)
    scene = with_pastimes_set(scene, catalogue)
    scene = with_wraps_worn(scene)
    scene = with_drinks_in_their_vessels(scene)
    scene = with_balls_shared(scene)
    scene = with_customs_kept(scene, catalogue)
    scene = with_pairs_whole(scene)
    scene = with_spares_put_by(scene, catalogue)
    scene = with_heads_down(scene)
    scene = with_surfers_at_sea(scene)
    scene = with_snow_fallen(scene)
    scene = with_scenery_grounded(with_signals_hung(scene))
    scene = with_drops_shed(scene, catalogue)
    return with_backpacks_in_view(scene)
