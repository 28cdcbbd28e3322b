"""Making packs from COCO, photos and models."""
