"""Contact sheets of the table of actions."""
