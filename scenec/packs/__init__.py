"""Packs of cut-outs and backgrounds: the format, reading and writing."""
