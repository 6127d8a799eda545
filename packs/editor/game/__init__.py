"""A pack's `game`, a key at a time. A key that the pack does not write follows the method and the house rules."""

import json

from campaigns.errors import StaleError
from packs.editor import services, wording
from packs.editor.edits import Edit
from packs.editor.nodes import Json, Node, tree
from packs.editor.open_pack import OpenPack
from rules.notation.words import listing, quoted
from rules.schema.content import tidy_keys
from rules.schema.flaws import Draft, tidy_key

RENAMED = ("attributes", "figures")
"""The lists whose entries may say, for one change, what they were `formerly` called."""


def usual(pack: OpenPack) -> Json:
    """Every key, as it would be if the pack wrote none."""
    game = pack.method.game_in(None, pack.gm.campaign.house_rules)
    kind = type(game)
    values: Json = kind.model_construct(**{key: getattr(game, key) for key in kind.model_fields}).as_written()
    if "counts" in values:
        values["counts"] = dict(kind.usual("counts"))
    return {key: value for key, value in values.items() if not _is_refused(pack, key, value)}


def _is_refused(pack: OpenPack, key: str, value: object) -> bool:
    return any(location == (key,) for location, _ in pack.content.game.flaws(Draft({key: value})))


def written(pack: OpenPack) -> Json:
    keys: Json = pack.content.game.as_written()
    return keys


def in_force(pack: OpenPack) -> Json:
    values, own = usual(pack), written(pack)
    return values | own | ({"counts": values["counts"] | own["counts"]} if "counts" in own else {})


def change(pack: OpenPack, keys: Json, revision: int | None = None, warnings: list[str] | None = None) -> None:
    """Another GM's change since that revision stops it only if both changed the same key."""
    seen, now = written(pack.as_of(revision)), written(pack)
    if both := [key for key in map(tidy_key, keys) if seen.get(key) != now.get(key)]:
        labels = listing([quoted(wording.label(key, type(pack.content.game))) for key in both])
        raise StaleError(f"Another GM changed {labels} while you had the game open. History shows how.")
    services.edit(pack, as_edit(pack, keys), warnings=warnings)


def as_edit(pack: OpenPack, keys: Json) -> Edit:
    """Writes these keys, and takes out those whose value is None."""
    root = pack.tree()
    game = tidy_keys(written(pack) | {tidy_key(key): value for key, value in keys.items()})
    if any(entry.has("formerly") for key in RENAMED for entry in Draft(game).entries(key)):
        return Edit("save", "", _renamed(pack, root, game))
    return Edit("save", "", root.own | {"game": game})


def _renamed(pack: OpenPack, root: Node, game: Json) -> Json:
    """Reading a pack spells each short name in full. So it is read once with each old name as the short one."""
    entries = {key: Draft(game).entries(key) for key in RENAMED if key in game}
    olds = [old for listed in entries.values() for entry in listed for old in entry.words("formerly")]
    # A usual formula that names it has to be written out, to be spelt anew.
    naming = {key: value for key, value in in_force(pack).items() if any(old in _formulas(key, value) for old in olds)}
    counts = {"counts": naming["counts"] | Draft(game).inside("counts").values} if "counts" in naming else {}
    aliased = {key: list(map(_with_its_old_name_for_short, listed)) for key, listed in entries.items()}
    data = tree(pack.read(Node(root.model, root.data | {"game": naming | game | counts | aliased}))).data
    for key, listed in entries.items():
        for entry, read in zip(listed, data["game"][key], strict=True):
            read["short"] = entry.values.get("short")
    return data


def _formulas(key: str, value: object) -> str:
    if key == "figures":
        return " ".join(formula for entry in Draft({key: value}).entries(key) for formula in entry.words("formula"))
    return json.dumps(value, ensure_ascii=False) if key == "counts" else ""


def _with_its_old_name_for_short(entry: Draft) -> Json:
    values = {key: value for key, value in entry.values.items() if key != "formerly"}
    return values | ({"short": old[-1]} if (old := entry.words("formerly")) else {})
