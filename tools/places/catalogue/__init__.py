"""The places, by family. Importing this declares them all."""

from tools.places.catalogue import backdrops, country, homes, public, shops, sports, streets, waters, wilds

__all__ = ["backdrops", "country", "homes", "public", "shops", "sports", "streets", "waters", "wilds"]
