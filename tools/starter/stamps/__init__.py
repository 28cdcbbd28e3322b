"""Builds the photo cut-outs of the starter pack from openly licensed Debian packages."""
