"""The lines style: black outlines on white, to colour in."""
