from pathlib import Path

import pytest

from scenec import english
from scenec.base.sources import text_source
from scenec.syntax.printer import print_statement

LINES = [line for line in Path(__file__).with_name("cases.txt").read_text().splitlines() if line[:1] not in "#"]
CASES = dict(zip(LINES[::2], LINES[1::2], strict=True))


def meaning(text):
    scene, warnings = english.to_scene(text_source("t.txt", text.replace("\\n", "\n")))
    statements = {print_statement(statement).removeprefix("object ") for statement in scene.statements}
    return statements | {f"! {warning.span.text}" for warning in warnings}


@pytest.mark.parametrize("text", CASES)
def test_meaning(text):
    assert meaning(text) == set(CASES[text].strip().split("; "))
