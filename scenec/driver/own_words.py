"""The words of a reading that must not be taken for typing mistakes when the same English is read again."""

from scenec.ir import Object, Place, Scene


def has_word(said: Scene, word: str) -> bool:
    """Return whether that reading kept the word as it was typed."""
    things: tuple[Object | Place, ...] = (*said.objects, *said.places)
    looks = (look.value for thing in things for look in thing.attributes)
    texts = (*(thing.noun for thing in things), *looks, *(relation.name for relation in said.relations))
    return any(word in text.split() for text in texts)
