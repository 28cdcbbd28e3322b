"""Fits and scores the two region labellers of scenec/packs. The labels are COCO-Stuff (Caesar et al. 2018, CC BY 4.0)."""
