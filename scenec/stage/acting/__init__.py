"""Solves a row of the table of actions into postures and places."""
