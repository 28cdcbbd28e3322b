import pytest

from scenec.select import kinds

NOUNS = ["poodle", "oak", *(f"thing{number}" for number in range(200))]


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.setattr(kinds, "cache_folder", lambda: tmp_path)
    return tmp_path


def test_the_kept_answer_is_read_and_not_worked_out_again(folder, monkeypatch):
    first = kinds.kinds_among(NOUNS)
    monkeypatch.delattr(kinds, "_looked_up")
    assert kinds.kinds_among(NOUNS) == first and first["dog"] == ["poodle"]


@pytest.mark.parametrize("content", [b"", b"[1]", b'{"of other nouns": {"dog": ["oak"]}}'])
def test_a_damaged_or_stale_file_changes_nothing(folder, content):
    first = kinds.kinds_among(NOUNS)
    (file,) = folder.iterdir()
    file.write_bytes(content)
    assert kinds.kinds_among(NOUNS) == first
