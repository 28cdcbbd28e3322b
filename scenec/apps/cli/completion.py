"""scenec completion."""

from __future__ import annotations

import argparse
from importlib import import_module

from scenec.apps.cli.main import COMMANDS

_SHELLS = ("bash", "zsh", "fish", "tcsh")
# Arguments complete by their metavar, so that a command needs to know nothing of this module.
_FILES = ("INPUT", "FILE", "SCENE", "PATH")
_FOLDERS = ("DIR", "FOLDER", "NAME_OR_FOLDER")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("shell", choices=_SHELLS)
    parser.epilog = 'In bash, for example: eval "$(scenec completion bash)"'


def run(arguments: argparse.Namespace, parser: argparse.ArgumentParser) -> int:
    import shtab

    if arguments.shell not in shtab.SUPPORTED_SHELLS:
        parser.error(f"completion for {arguments.shell} needs a newer shtab: pip install --upgrade shtab")
    whole = argparse.ArgumentParser(prog="scenec", description="A compiler for pictures.")
    whole.add_argument("--version", action="store_true", help="show the version")
    commands = whole.add_subparsers(title="commands", metavar="COMMAND")
    for name, summary in COMMANDS.items():
        import_module(f"scenec.apps.cli.{name}").add_arguments(
            commands.add_parser(name, help=summary, description=summary)
        )
    _mark_paths(whole, shtab.FILE, shtab.DIRECTORY)
    print(shtab.complete(whole, arguments.shell))
    return 0


def _mark_paths(parser: argparse.ArgumentParser, files: object, folders: object) -> None:
    for action in parser._actions:  # argparse has no public way to list them
        if isinstance(action, argparse._SubParsersAction):
            for inner in action.choices.values():
                _mark_paths(inner, files, folders)
        elif action.metavar in _FOLDERS:
            vars(action).setdefault("complete", folders)
        elif action.metavar in _FILES or not (action.option_strings or action.choices):
            vars(action).setdefault("complete", files)
