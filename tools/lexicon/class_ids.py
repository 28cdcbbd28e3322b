"""Give an id to each class of the built-in packs that has none yet.

python -m tools.lexicon.class_ids
"""

from __future__ import annotations

from scenec.assets.library import built_in_packs
from scenec.knowledge import lexicon
from scenec.knowledge.class_ids import COCO_IDS, LISTED


def built_in_classes() -> set[str]:
    return {lexicon.noun(noun).category for pack in built_in_packs() for noun in pack.nouns | pack.solid_nouns}


def main() -> None:
    listed = LISTED.read_text(encoding="utf-8").splitlines()
    listed += sorted(built_in_classes() - {*listed, *COCO_IDS})
    LISTED.write_text("".join(f"{name}\n" for name in listed), encoding="utf-8")


if __name__ == "__main__":
    main()
