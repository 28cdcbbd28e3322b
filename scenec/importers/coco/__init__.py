"""Importing data sets in the COCO format, and fetching COCO itself."""
