from typing import Any

from drf_spectacular.openapi import AutoSchema
from drf_spectacular.utils import OpenApiParameter
from rest_framework import serializers

from campaigns.rest import idempotency
from campaigns.rest.fields import Body


class RefusalSerializer(Body):
    code = serializers.CharField()
    detail = serializers.CharField(help_text="A sentence that says what to do.")


class Schema(AutoSchema):
    """Adds what holds for every route: the shape of a refusal, and the Idempotency-Key of a POST."""

    def get_override_parameters(self) -> list[Any]:
        if self.method != "POST" or getattr(self.view, "handles_secrets", False):
            return []
        meaning = "A POST repeated with the same key returns the first result."
        return [OpenApiParameter(idempotency.HEADER, location=OpenApiParameter.HEADER, description=meaning)]

    def get_operation(self, *args: Any, **kwargs: Any) -> dict[str, Any] | None:
        operation = super().get_operation(*args, **kwargs)
        if operation:
            refusal = {"application/json": {"schema": self.resolve_serializer(RefusalSerializer(), "response").ref}}
            operation["responses"]["4XX"] = {"description": "Refused, and nothing changed.", "content": refusal}
        return operation
