"""A pack, or a part of it, as a file that reads back the same; and the JSON Schema of such files."""

import json
from typing import Any

import yaml

from campaigns.errors import NotFoundError
from packs.editor.merging import WITHIN
from packs.editor.nodes import Listing, Node
from rules.schema.checks import DIFFICULTIES
from rules.schema.pack import Pack

MEDIA_TYPES = {"yaml": "application/yaml", "json": "application/json"}
FORMULAS = (
    "formula",
    "bonus",
    "roll",
    "modifier",
    "start_age",
    "background_skills",
    "saves",
    "skills",
    "languages",
    "abilities",
)
"""The keys that hold text, which YAML may read as a number."""


def written(part: Node | Listing, file_type: str, schema_url: str = "") -> str:
    if file_type not in MEDIA_TYPES:
        raise NotFoundError("A pack is exported as yaml or json.")
    if isinstance(part, Listing):
        data, schema_url = _in_place(part, part.items), ""
    elif part.listing:
        data, schema_url = _in_place(part.listing, [part.data]), ""
    else:
        data = part.data
    if file_type == "json":
        return json.dumps(({"$schema": schema_url} if schema_url else {}) | data, ensure_ascii=False, indent=2) + "\n"
    heading = f"# yaml-language-server: $schema={schema_url}\n" if schema_url else ""
    return heading + yaml.dump(data, Dumper=_Dumper, allow_unicode=True, sort_keys=False, width=120)


def _in_place(listing: Listing, entries: list[Any]) -> dict[str, Any]:
    """A part of an entry says whose it is. It does so by name, since positions change."""
    owners = (*listing.owner.ancestors, listing.owner)
    within = [word for each in owners if each.listing for word in (each.listing.part.key, each.title)]
    return ({WITHIN: within} if within else {}) | {listing.part.key: entries}


class _Dumper(yaml.SafeDumper):
    def represent_text(self, text: str) -> yaml.Node:
        """YAML reads three more characters than Python writes as line breaks, unless they are escaped."""
        needs_escapes = any(each in text for each in "\n\x85\u2028\u2029")
        return self.represent_scalar("tag:yaml.org,2002:str", text, style='"' if needs_escapes else None)


_Dumper.add_representer(str, _Dumper.represent_text)


def schema(pack_type: type[Pack]) -> dict[str, Any]:
    """Pydantic's schema, with the short forms that a person may also write."""
    strict = pack_type.model_json_schema()
    for model in (strict, *strict["$defs"].values()):
        model["properties"] = {key: _loosened(key, each) for key, each in model["properties"].items()}
        if model.get("required", ["name"]) == ["name"]:
            model["type"] = ["object", "string"]
    strict["$defs"]["Chapter"] = {"anyOf": [strict["$defs"]["Chapter"], {"type": "string"}]}
    strict["properties"]["$schema"] = {"type": "string"}
    return {"$schema": "https://json-schema.org/draft/2020-12/schema", **strict}


def _loosened(key: str, shape: dict[str, Any]) -> dict[str, Any]:
    if key == "difficulty":
        return {"anyOf": [{"type": "integer"}, {"enum": list(DIFFICULTIES)}, {"type": "string"}]}
    if key in FORMULAS and shape.get("type") != "array":
        return {"anyOf": [shape, {"type": "integer"}]}
    if "anyOf" in shape and shape["anyOf"][0].get("type") == "array":
        return {"anyOf": [*shape["anyOf"], shape["anyOf"][0]["items"]]}
    if shape.get("type") == "array" and shape.get("minItems", 0) <= 1:
        return {"anyOf": [shape, shape["items"]]}
    return shape
