"""What stands in a garden, a playground, a street, a farm or the wild."""
