"""Labelled data sets: many seeded samples of scenes or captions, on any number of workers."""
