"""Redraws the README's pictures from the built-in packs, and rewrites its gallery.

python -m tools.gallery
"""

from __future__ import annotations

import re
from pathlib import Path

import scenec
from scenec.outputs.picture import credits_of

ROOT = Path(__file__).parents[1]
PICTURES = ROOT / "docs" / "pictures"
HEADLINE = "sheepdog"
GALLERY = ("presents", "fruit-bowl", "sofa", "sunset-ride", "rainy-street", "breakfast", "pond", "savanna", "park")
CLIP_ART = ("birthday",)


def main() -> None:
    layouts, rows = [], []
    for name in (HEADLINE, *GALLERY, *CLIP_ART):
        style = "clipart" if name in CLIP_ART else "photo"
        text = (ROOT / "examples" / f"{name}.txt").read_text(encoding="utf-8")
        picture = scenec.compile(text=text, style=style, size=(1024, 576) if name == HEADLINE else (640, 480))
        picture.save(PICTURES / f"{name}.jpg", force=True)
        layouts.append(picture.placement)
        sentence = " ".join(text.split()) + " (`--style clipart`)" * (style == "clipart")
        rows.append(f'| {sentence} | <img src="docs/pictures/{name}.jpg" width="360" alt="the picture of this text"> |')
    (PICTURES / "credits.txt").write_text(credits_of(*layouts) + "\n", encoding="utf-8")
    table = "\n".join(["<!-- gallery -->", "| Text | Picture |", "|---|---|", *rows[1:], "<!-- /gallery -->"])
    readme = ROOT / "README.md"
    text = re.sub("<!-- gallery -->.*<!-- /gallery -->", table, readme.read_text(encoding="utf-8"), flags=re.DOTALL)
    readme.write_text(text, encoding="utf-8")


if __name__ == "__main__":
    main()
