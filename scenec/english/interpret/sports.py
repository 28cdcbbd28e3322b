"""What is meant by the shorthand of sport and pastimes: "in the air", "with a skateboard", "playing the Wii"."""

from scenec.english.interpret.memory import Memory
from scenec.english.interpret.world import Fact, Thing, World
from scenec.knowledge import idioms, things, verbs
from scenec.knowledge import relation_names as rel

_GROUNDS = ("region", "setting", "scenery")


def fold_gaming(world: World) -> None:
    """Make playing a games console the action that brings its controller."""
    plays = [f for f in world.facts if f.verb in verbs.PLAYING and idioms.is_for_gaming(f.object.entry)]
    plays = [fact for fact in plays if fact.subject.kind == "person" and not fact.negated]
    has_a_screen = any(idioms.is_by_a_television(thing.entry) for thing in world.things)
    players = [thing for thing in world.things if thing.is_animate and not thing.is_as_said]
    for player, look in [(thing, look) for thing in players for look in thing.attributes]:
        if (has_a_screen and look == verbs.PLAYING_A_GAME) or idioms.names_a_console(look):
            player.describe(verbs.GAMING, player.attributes.pop(look).span)
    consoles = {fact.object for fact in plays}
    for fact in plays:
        fact.subject.attributes.pop(fact.name, None)
        fact.subject.describe(verbs.GAMING, fact.span)
    for fact in (fact for fact in world.facts if fact.subject in consoles and fact.object.is_place):
        fact.subject = next(play.subject for play in plays if play.object is fact.subject)
    world.facts[:] = [fact for fact in world.facts if consoles.isdisjoint(fact.things)]
    world.things[:] = [thing for thing in world.things if thing not in consoles]


def fold_phoning(world: World) -> None:
    """Make holding a phone "to her ear" talking on it, and take a picture "with" the phone and not a camera."""
    for fact in (fact for fact in world.facts if fact.kind.owns and idioms.is_spoken_on(fact.object.entry)):
        if fact.subject.attributes.pop(verbs.PHOTOGRAPHING, None):
            fact.name, fact.quoted = f"{verbs.PHOTOGRAPHING} with", True
    for to_ear in [fact for fact in world.facts if idioms.is_ear(fact.object.entry) and not fact.kind.owns]:
        owner = to_ear.object.owner
        holds = (f for f in world.facts if f.subject is owner and idioms.use_at_the_ear(f.object.entry))
        if holding := next(holds, None):
            holding.name, holding.quoted = idioms.use_at_the_ear(holding.object.entry), True
            world.facts.remove(to_ear)


def fold_swings(world: World) -> None:
    """Make "takes a swing with a club" swinging the club, and no ride in a playground."""
    for fact in (fact for fact in world.facts if fact.kind.owns and verbs.SWINGING in fact.subject.attributes):
        if "handheld" in fact.object.entry.traits and idioms.is_long_tool(fact.object.entry):
            del fact.subject.attributes[verbs.SWINGING]
            fact.name, fact.quoted = verbs.SWINGING, True


def aim_swings(world: World) -> None:
    """Make swinging a bat "at a ball" hitting it, so that the ball is not left on the ground."""
    swings = {fact.subject: fact for fact in world.facts if fact.name == verbs.SWINGING and not fact.negated}
    aims = {f.subject: f for f in world.facts if f.subject in swings and f.object.entry.category == idioms.THROWN}
    ball = next((thing for thing in world.things if thing.entry.category == idioms.THROWN), None)
    for who in (thing for thing in world.things if ball and idioms.is_a_player(thing.entry)):
        if ball and (look := who.attributes.pop(verbs.SWINGING, None)):
            world.facts.append(Fact(who, verbs.HITTING, ball, look.span, quoted=True))
    for who, aim in aims.items():
        aim.name, aim.quoted = verbs.HITTING, True
        swings[who].name, swings[who].quoted = rel.HOLDING, False


def mount_riders(memory: Memory) -> None:
    """Give a "horse rider" or a "motorcyclist" their mount, unless they are on something or the text has one."""
    world = memory.world
    placed = {fact.subject for fact in world.facts if fact.kind.seats and fact.object.kind not in _GROUNDS}
    for who in [thing for thing in world.things if thing.kind == "person" and not thing.is_absent]:
        mount = idioms.mount_of(who.entry)
        if mount and who not in placed and not any("rideable" in other.entry.traits for other in world.things):
            world.facts.append(Fact(who, rel.RIDING, memory.add(Thing(mount, who.span, who.count)), who.span))


def mount_boards(world: World) -> None:
    """Put on their board whoever is "with" one in the air, or with skis on the snow."""
    aloft = {fact.subject for fact in world.facts if _is_aloft(fact)}
    for fact in world.facts:
        who, board = fact.subject, fact.object
        if fact.kind.owns and not fact.negated and who.kind == "person" and things.is_board(board.entry):
            is_leaping = verbs.POSE_IN_THE_AIR in who.attributes or verbs.ON_A_BOARD_IN_THE_AIR in who.attributes
            is_standing = not any(look.key == "pose" for look in who.attributes.values())
            if who in aloft or is_leaping or (idioms.is_strapped_on(board.entry) and is_standing):
                fact.name = rel.RIDING


def land_leapers(world: World) -> None:
    """Make one who is "in the air", and has nothing to fly with, jump from the ground."""
    aloft = [fact for fact in world.facts if _is_aloft(fact)]
    if not aloft:
        return
    riders = {f.object: f.subject for f in world.facts if _is_mounted(f)}
    lifted = {f.object for f in world.facts if f.subject.is_animate and (f.verb in verbs.LIFTING or f.kind.in_hand)}
    lifted |= {f.subject for f in world.facts if things.bears_aloft(f.object.entry)}
    leaps = [f for f in aloft if _must_jump(riders.get(f.subject, f.subject), lifted)]
    for fact in leaps:
        who = riders.get(fact.subject, fact.subject)
        who.attributes.pop(verbs.FLYING, None)
        if verbs.ON_A_BOARD_IN_THE_AIR not in who.attributes:
            who.describe(verbs.POSE_IN_THE_AIR, fact.span)
    world.facts[:] = [fact for fact in world.facts if fact not in leaps]
    unused = {fact.object for fact in leaps} - {thing for fact in world.facts for thing in fact.things}
    world.things[:] = [thing for thing in world.things if thing not in unused]


def _is_aloft(fact: Fact) -> bool:
    return fact.kind.encloses and not fact.negated and fact.object.noun in idioms.AIR


def _is_mounted(fact: Fact) -> bool:
    return fact.subject.kind == "person" and fact.kind.seats and "rideable" in fact.object.entry.traits


def _must_jump(who: Thing, lifted: set[Thing]) -> bool:
    return who.is_animate and "flies" not in who.entry.traits and who not in lifted
