"""The packs that a new campaign starts with."""

from functools import cache
from pathlib import Path
from typing import Any

from packs import files
from rules.house_rules import HouseRules
from rules.methods import with_pack
from rules.schema.pack import Pack

FOLDER = Path(__file__).parent / "starter"


@cache
def starter(method: str) -> Pack:
    """Each file holds some of the pack's keys, and each subfolder is a list with one entry in each file."""
    owner = with_pack(method)
    if not owner.has_pack:
        return Pack(method=method)
    data: dict[str, Any] = {}
    for path in sorted((FOLDER / owner.name).iterdir()):
        if path.is_dir():
            data[path.name] = [files.read(each.read_bytes()) for each in sorted(path.glob("*.yaml"))]
        elif path.suffix == ".yaml":
            data |= files.read(path.read_bytes())
    pack: Pack = owner.read_pack(data, HouseRules())
    return pack


@cache
def empty(method: str) -> Pack:
    """As little as lets a player finish a character."""
    data = files.read((FOLDER.with_name("empty") / f"{method}.yaml").read_bytes())
    pack: Pack = with_pack(method).read_pack(data, HouseRules())
    return pack
