"""Toys, games and musical instruments."""
