"""Rigged animals: posed by a row, skinned, and given their fur."""
