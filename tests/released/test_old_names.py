from dataclasses import fields
from importlib import import_module
from pathlib import Path
from pkgutil import resolve_name

import pytest

import chargen_old_names
from characters.exports.document import Document

ROOT = Path(__file__).parents[2]


def test_an_old_path_gives_the_very_module_that_moved():
    assert import_module("rules.engine") is import_module("rules.core.engine")
    assert import_module("rules.core.engine").__name__ == "rules.core.engine"


def test_a_module_that_became_a_folder_keeps_its_names():
    assert resolve_name("characters.party:Party") is resolve_name("characters.party.roster:Party")
    with pytest.raises(AttributeError):
        resolve_name("characters.party:Nobody")


def test_a_renamed_field_is_still_given_and_read_by_its_old_name():
    others = {field.name: None for field in fields(Document) if field.name != "status_mark"}
    document = Document(**others, seal=("Approved", "by the GM"))
    assert document.seal == document.status_mark == ("Approved", "by the GM")


def test_chargen_itself_uses_no_old_path():
    moved = [old for old in chargen_old_names.MODULES if not (ROOT / old.replace(".", "/") / "__init__.py").exists()]
    spellings = [f"from {old} import" for old in moved]
    sources = [path for package in ROOT.glob("*/__init__.py") for path in package.parent.rglob("*.py")]
    assert len(sources) > 100
    assert [path for path in sources if any(map(path.read_text(encoding="utf-8").__contains__, spellings))] == []
