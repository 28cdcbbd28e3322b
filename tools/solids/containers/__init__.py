"""Things that hold things: boxes, baskets, crockery, glassware and the like."""
