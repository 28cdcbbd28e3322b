"""The places, by family. Importing this declares them all."""

from tools.places.catalogue import country, homes, public, shops, sports, streets, waters, wilds

__all__ = ["country", "homes", "public", "shops", "sports", "streets", "waters", "wilds"]
