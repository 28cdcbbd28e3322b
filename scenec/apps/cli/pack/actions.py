"""What the actions of `scenec pack` share."""

from __future__ import annotations

import argparse
from collections.abc import Callable

from scenec.apps.cli.reporting import Reporter

# Takes an action's name, its summary and the function that runs it.
AddAction = Callable[[str, str, Callable[[argparse.Namespace, Reporter], None]], argparse.ArgumentParser]


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'s' * (count != 1)}"
