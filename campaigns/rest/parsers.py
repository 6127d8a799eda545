from collections.abc import Mapping
from typing import IO, Any

from rest_framework.parsers import BaseParser, JSONParser
from rest_framework.request import Request

from campaigns.rest.fields import Body, NameField
from rules.notation import limits
from rules.notation.errors import RuleError


class StorableJSONParser(JSONParser):
    """Refuses at the door what no later step could store, or even quote in a refusal."""

    def parse(
        self, stream: IO[Any], media_type: str | None = None, parser_context: Mapping[str, Any] | None = None
    ) -> Any:
        try:
            data = super().parse(stream, media_type, parser_context)
        except RecursionError:
            raise RuleError(limits.TOO_DEEP) from None
        limits.check_tree(data)
        return data


class BytesParser(BaseParser):
    """Hands over the body as it is, but no more of it than shows that it is too large."""

    max_bytes: int

    def parse(
        self, stream: IO[Any], media_type: str | None = None, parser_context: Mapping[str, Any] | None = None
    ) -> Any:
        return self.read(stream.read(self.max_bytes + 1))

    def read(self, raw: bytes) -> object:
        return raw


class CharsetSerializer(Body):
    charset = NameField(required=False, help_text="The file's encoding, such as `cp1250`, if it is not Unicode.")


def charset_of(request: Request) -> str:
    """From the query or the Content-Type. Some clients put UTF-8 in the latter whatever the file is."""
    declared = (request.content_params or {}).get("charset", "")
    return request.query_params.get("charset") or ("" if declared.lower() in ("utf-8", "utf8") else declared)
