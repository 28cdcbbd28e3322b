"""From all that a text has said to its scene: the passes that need the whole of it."""

from scenec.english.interpret import ages, comparing, implied, moments, rows, setting_out, sports
from scenec.english.interpret.memory import Memory
from scenec.english.interpret.scene_writer import Ids, build_scene
from scenec.english.interpret.word_senses import choose_senses
from scenec.english.interpret.world import World
from scenec.ir import Scene


def settle_nouns(world: World) -> None:
    """Decide what each thing is. A story does this once, for all its pages."""
    choose_senses(world)
    ages.infer(world)
    implied.count_for_each(world)


def finished_scene(memory: Memory, ids: Ids) -> Scene:
    """The scene of the things that are really there. Warnings are added to the world's."""
    world = memory.world
    world.drop_supposed()
    ages.show(world)
    moments.drop_outdated_denials(world)
    moments.drop_denied_places(world)
    moments.except_members(world)
    moments.keep_last_places(world)
    moments.keep_last_deeds(world)
    moments.show_dressing(world)
    comparing.relate_extremes(world)
    rows.order_rows(world)
    implied.fold_chores(world)
    implied.fold_held_hands(world)
    implied.give_lifts(memory)
    implied.show_feelings(world)
    implied.fold_makeshift_parts(world)
    implied.add_wholes(memory)
    implied.open_wholes(world)
    sports.fold_gaming(world)
    sports.fold_phoning(world)
    sports.fold_swings(world)
    sports.aim_swings(world)
    sports.mount_riders(memory)
    sports.mount_boards(world)
    sports.land_leapers(world)
    implied.give_each_their_own(memory)
    implied.give_each_a_pair(world)
    implied.add_what_activities_need(memory)
    setting_out.drop_unlikely_places(world)
    setting_out.move_out_misfits(world)
    setting_out.take_off_dishes(world)
    setting_out.seat_round_tables(world)
    setting_out.hold_by_the_container(world)
    setting_out.share_species(memory)
    setting_out.tell_sizes_apart(memory)
    setting_out.share_out_poses(memory)
    setting_out.share_out_places(memory)
    setting_out.fill_each_vessel(world)
    setting_out.put_trains_on_tracks(world)
    setting_out.share_out_colours(memory)
    setting_out.lay_before_people(memory)
    setting_out.set_tables(world)
    setting_out.add_court(memory)
    setting_out.warn_of_second_room(world)
    setting_out.mount_clocks(world)
    implied.fold_riding(world)
    setting_out.furnish_places(memory)
    implied.add_sky_or_room(memory)
    implied.add_season(world)
    return build_scene(world, ids)
