"""Things about the house: furnishings, appliances, linen, and what is kept in cupboards."""
