"""What each output is called."""

from __future__ import annotations

from pathlib import Path

SUFFIXES = {
    "scene": ".scene",
    "graph": ".graph.json",
    "layout": ".layout.json",
    "image": ".png",
    "jpg": ".jpg",
    "webp": ".webp",
    "ora": ".ora",
    "svg": ".svg",
    "pdf": ".pdf",
    "credits": ".credits.txt",
    "coco": ".coco.json",
    "masks": ".masks.png",
    "depth": ".depth.png",
    "pose": ".pose.png",
    "lock": ".scene.lock",
    "explanation": ".explain.png",
}
EMIT_KINDS = tuple(kind for kind in SUFFIXES if kind not in ("lock", "explanation"))
CAST = ".cast"  # ends the NAME of a book's cast
PAPERS, PRINT_DPI = ("a4", "letter"), 300
MAPS = ("depth", "pose")  # in a data set, each gets a folder
PICTURE_SUFFIXES = (".png", ".jpg", ".jpeg", ".webp")


def default_path(folder: Path, name: str, kind: str) -> Path:
    return folder / f"{name}{SUFFIXES[kind]}"


def name_and_kind(path: Path) -> tuple[str, str | None]:
    """Return the NAME in a file's name, and the kind of output that its suffix stands for."""
    for kind in ("scene", "graph", "layout", "ora", "svg", "pdf", "credits", "coco", "masks", "depth", "pose"):
        if path.name.lower().endswith(SUFFIXES[kind]):
            return path.name[: -len(SUFFIXES[kind])], kind
    return path.stem, "image" if path.suffix.lower() in PICTURE_SUFFIXES else None
