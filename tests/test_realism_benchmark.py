import json
import subprocess
import sys
from pathlib import Path

import pytest


def run(*arguments):
    command = [sys.executable, "-m", "benchmarks.realism", *map(str, arguments)]
    return subprocess.run(command, cwd=Path(__file__).parents[1], capture_output=True, text=True)


@pytest.mark.slow
def test_answers_are_marked_against_the_key_and_none_may_be_missing(tmp_path):
    (tmp_path / "show").mkdir()
    key = [{"source": name, "is_ours": name.startswith("A")} for name in ("A cat.", "1.jpg", "A dog.")]
    (tmp_path / "key.json").write_text(json.dumps(key))
    (tmp_path / "show/answers.txt").write_bytes(b"\xef\xbb\xbf1 made no shadow\r\n2. Photo\r\n")
    assert "for 3" in run("mark", tmp_path).stderr
    (tmp_path / "show/answers.txt").write_bytes(b"\xef\xbb\xbf1 made no shadow\r\n2. Photo\r\n3 photo\r\n")
    assert run("mark", tmp_path).stdout.splitlines() == [
        "ours spotted: 1 of 2 (50%)",
        "  misjudged: A dog.",
        "photos taken for made: 0 of 1 (0%)",
    ]
