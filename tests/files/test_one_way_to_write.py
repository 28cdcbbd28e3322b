"""No module changes the disk except through base/files.py, and few reach that without asking the guard."""

import ast
from pathlib import Path

import pytest

import scenec

PACKAGE = Path(scenec.__file__).parent
CHANGING_CALLS = {
    *(
        "write_text",
        "write_bytes",
        "unlink",
        "rmdir",
        "mkdir",
        "touch",
        "chmod",
        "symlink_to",
        "hardlink_to",
        "truncate",
    ),
    *("rmtree", "makedirs", "imwrite", "tofile", "savetxt", "extractall", "urlretrieve", "save_pretrained"),
}
CHANGING_IN_OS = {"remove", "rename", "renames", "replace", "link", "symlink", "removedirs", "system", "fdopen"}
UNGUARDED_USERS = {
    "assets/writer.py": {"write_whole"},  # adds assets to a pack in the making
    "base/caches.py": {"make_private_folder"},
    "base/guard.py": {"write_together", "discard", "move"},
    "base/ledger.py": {"append"},
    "driver/last_written.py": {"make_private_folder", "write_whole"},  # in the user's state folder
    "driver/provenance.py": {"make_private_folder", "write_whole", "discard"},  # there too
    "importers/coco/download.py": {"append", "discard", "move"},  # these three work in the download's own folder
    "importers/coco/fetch.py": {"append", "discard"},
    "importers/coco/remote_zip.py": {"write_whole", "discard"},
    "english/parse/networks.py": {"write_whole"},  # in the user's cache folder
    "importers/corrections.py": {"move"},  # which never replaces a file
    "importers/draft.py": {"append", "discard", "move", "write_whole"},  # in the hidden folder of an import
    "importers/pack_files.py": {"discard", "move"},  # discards only a file of which the pack has a copy
    "select/kinds.py": {"write_whole"},  # in the user's cache folder
}
RECORD_MODULES = ("", "dataclasses", "structs", "msgspec.structs")  # whose `replace` copies a record
HARMLESS = {"Content", "is_stream", "unused_name", "prune", "discard_drafts"}


def changes_in(source):
    """The calls in a module that would change the disk."""
    tree = ast.parse(source)
    buffers = {
        name.id
        for node in ast.walk(tree)
        if isinstance(node, ast.Assign | ast.NamedExpr) and "BytesIO()" in ast.unparse(node.value)
        for name in ast.walk(node)
        if isinstance(name, ast.Name) and isinstance(name.ctx, ast.Store)
    }
    return [ast.unparse(node) for node in ast.walk(tree) if isinstance(node, ast.Call) and is_change(node, buffers)]


def is_change(call, buffers):
    owner, _, name = ast.unparse(call.func).rpartition(".")
    arguments = [*call.args, *(keyword.value for keyword in call.keywords if keyword.arg == "mode")]
    texts = [argument.value for argument in arguments if isinstance(argument, ast.Constant)]
    in_memory = any(getattr(node, "id", "") in buffers for argument in arguments for node in ast.walk(argument))
    if name in ("open", "ZipFile", "GzipFile"):
        writes = any(
            isinstance(text, str) and set(text) <= set("rwaxb+t") and set(text) & set("wax+") for text in texts
        )
        return bool(writes) and not in_memory
    if name.startswith("savez") or name == "save":
        return not in_memory and owner not in ("", "self", "store") and not owner.endswith(("ledger", "old", "new"))
    moves_a_path = name in ("rename", "replace") and len(arguments) == 1 and owner not in RECORD_MODULES
    is_module = owner in ("shutil", "tempfile") and name != "which"
    return name in CHANGING_CALLS or moves_a_path or is_module or (owner == "os" and name in CHANGING_IN_OS)


def unguarded_names(source):
    nodes = list(ast.walk(ast.parse(source)))
    imports = [(node.module, alias.name) for node in nodes if isinstance(node, ast.ImportFrom) for alias in node.names]
    names = {name for module, name in imports if module == "scenec.base.files"}
    if ("scenec.base", "files") in imports:
        names |= {node.attr for node in nodes if isinstance(node, ast.Attribute) and ast.unparse(node.value) == "files"}
    return names - HARMLESS


def sources_with(*words):
    texts = {path.relative_to(PACKAGE).as_posix(): path.read_text(encoding="utf-8") for path in PACKAGE.rglob("*.py")}
    return {name: text for name, text in texts.items() if any(word in text for word in words)}


@pytest.mark.slow
def test_only_one_module_changes_the_disk():
    words = *CHANGING_CALLS, "open(", "File(", "save", "rename", ".replace(", "os.", "shutil", "tempfile"
    found = {name: changes for name, text in sources_with(*words).items() if (changes := changes_in(text))}
    assert found.pop("base/files.py")
    assert found == {}


def test_only_work_in_scenecs_own_folders_goes_around_the_guard():
    found = {name: unguarded_names(text) for name, text in sources_with("scenec.base.files", "import files").items()}
    assert {name: used for name, used in found.items() if used} == UNGUARDED_USERS


@pytest.mark.parametrize(
    "line",
    [
        "path.write_text('x')",
        "open(path, 'w')",
        "path.open(mode='ab')",
        "image.save(path)",
        "np.savez(path)",
        "draft.replace(path)",
        "os.remove(path)",
        "shutil.copy(a, b)",
        "zipfile.ZipFile(path, 'w')",
        "cv2.imwrite(name, pixels)",
    ],
)
def test_the_search_finds_each_way_to_change_the_disk(line):
    assert changes_in(line)
