"""Fits and scores the two region labellers. The labels are COCO-Stuff (Caesar et al. 2018, CC BY 4.0)."""
