"""The table of actions: rows of data, and the code that reads them."""

from scenec.knowledge.actions.rows import ROLES, Action, Role
from scenec.knowledge.actions.table import Table, action_for, built_in, with_rows

__all__ = ["ROLES", "Action", "Role", "Table", "action_for", "built_in", "with_rows"]
