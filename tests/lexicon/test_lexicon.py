import pytest

from scenec.knowledge import lexicon


@pytest.mark.parametrize(
    ("word", "category"),
    {
        "kitten": "cat", "puppy": "dog", "woman": "person", "pitcher": "person", "sofa": "couch", "duck": "bird",
        "table": "dining table", "aircraft": "airplane", "lawn": "grass", "ocean": "sea", "dalmatian": "dog",
        "pasta bowl": "bowl", "hot dog": "hot dog", "lion": "lion",
    }.items(),
)  # fmt: skip
def test_categories(word, category):
    assert lexicon.noun(word).category == category


def test_sizes_keep_their_order():
    heights = [lexicon.noun(word).height for word in ("apple", "cat", "sheep", "man", "bus", "giraffe", "house")]
    assert heights == sorted(heights)


def test_every_noun_has_a_usual_place():
    assert [lexicon.noun(word).places[0] for word in ("airplane", "car", "cow")] == ["sky", "road", "grass"]
    assert all(lexicon.noun(word).places for word in ("direction", "paw", "kitchen", "qwzx"))


@pytest.mark.parametrize(
    ("one", "many"), [("goose", "geese"), ("knife", "knives"), ("bus", "buses"), ("teddy bear", "teddy bears")]
)
def test_number(one, many):
    assert (lexicon.plural(one), lexicon.singular(many)) == (many, one)
