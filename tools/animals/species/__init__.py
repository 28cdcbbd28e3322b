"""Every species, by the first part of its id. Lengths are in centimetres, and are model-labelled."""

from tools.animals.species import birds, cats, dogs, farm, hooked, horses, small, tropical, wild

_FAMILIES = dogs, cats, horses, farm, wild, tropical, small, birds, hooked
SPECIES = {(each.name or each.noun).replace(" ", "-"): each for family in _FAMILIES for each in family.SPECIES}
