"""Furniture and large appliances."""
