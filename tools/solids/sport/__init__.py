"""Balls, and what sports are played with."""
