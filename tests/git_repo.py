"""A story in a real git repository, which the `repo` fixture makes."""

import subprocess

STORY = (
    "A black dog is on the grass.\n\nA tree is behind the dog.\n\nA cow is near the tree.\n\nA bird is in the sky.\n"
)


def git(*arguments, check=True):
    return subprocess.run(["git", *arguments], check=check, capture_output=True, text=True)


def commit(cli, branch, english=(), scene=(), emit="scene"):
    """Commit the story on a branch of its own, with one replacement in the English and one in the .scene."""
    if branch == "base":
        cli.write("a.txt", STORY)
    else:
        git("checkout", "-b", branch, "base")
    for name, edit in (("a.txt", english), ("a.scene", scene)):
        if edit:
            cli.edit(name, *edit)
    cli.ok("compile", "a.txt", "--emit", emit)
    git("add", "-A", ":!*.json")
    git("commit", "-m", branch)


def statements(cli):
    return {line for line in cli.text("a.scene").splitlines() if line and not line.startswith("#")}


def recompiled(cli):
    cli.ok("compile", "a.txt", "--emit", "scene")
    return statements(cli)
