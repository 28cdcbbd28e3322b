"""The scale of costs.

Only differences matter. A phrase's usual site costs USUAL, so a site that the words speak for beats it and one that
they speak against does not. A reading that is ODD survives in the search, and wins if the others break later.
"""

from math import inf

SURE, LIKELY, USUAL, LESS_USUAL, UNUSUAL = 0.0, 0.8, 1.0, 1.2, 1.6
ODD, RARE, BROKEN, NEVER = 2.5, 4.0, 5.5, inf
A_LITTLE = 0.2
