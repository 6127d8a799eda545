from typing import Any, get_args

from pydantic import RootModel
from rest_framework import serializers

from campaigns.rest.fields import Body, ChoiceField, NameField, WholeField, warnings_field
from packs.editor.edits import Action, Edit
from rules.array.pack import ArrayPack
from rules.custom.pack import CustomPack
from rules.lifepath.pack import LifepathPack
from rules.old_school.pack import OldSchoolPack


class SeenSerializer(Body):
    revision = WholeField(required=False, help_text="The revision that you saw. If that matters, a newer one is a 409.")


class PathSerializer(Body):
    path = NameField(default="", allow_blank=True, help_text="Such as `careers/0/assignments`; empty for the pack.")


class AnyPack(RootModel[LifepathPack | ArrayPack | OldSchoolPack | CustomPack]):
    pass


class PackEditSerializer(SeenSerializer, PathSerializer):
    action = ChoiceField(get_args(Action))
    content = serializers.DictField(default=dict, help_text="For `add` and `save`: the entry, as a pack writes it.")
    text = serializers.CharField(
        default="", trim_whitespace=False, help_text="For `paste`: a list, tables or careers, as people write them."
    )
    preview = serializers.BooleanField(default=False, help_text="For `paste`: only say what was understood.")
    add_skills = serializers.BooleanField(default=False, help_text="For `paste`: also add the skills that it needs.")
    by = WholeField(default=0, help_text="For `move`: how many places down, or up if negative.")

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        if attrs["preview"] and attrs["action"] != "paste":
            raise serializers.ValidationError({"preview": "Only a paste has a preview."})
        return attrs

    @staticmethod
    def as_edit(body: dict[str, Any]) -> Edit:
        return Edit(body["action"], body["path"], body["content"], body["text"], body["by"])


class PackEditedSerializer(Body):
    revision = serializers.IntegerField()
    path = serializers.CharField()
    warnings = warnings_field()


class PackLeftOverSerializer(Body):
    line = serializers.IntegerField(help_text="Counted from 1.")
    text = serializers.CharField(help_text="The line, or the part of it that was not read.")
    reason = serializers.CharField()


class PackEditReplySerializer(PackEditedSerializer):
    """The last four come only with a paste."""

    entries = serializers.ListField(child=serializers.DictField(), required=False, help_text="What was understood.")
    left_over = PackLeftOverSerializer(many=True, required=False)
    unknown_skills = serializers.ListField(child=serializers.CharField(), required=False)
    problems = serializers.ListField(
        child=serializers.CharField(), required=False, help_text="In a preview: why it would be refused."
    )


class PackUseSerializer(Body):
    path = serializers.CharField()
    place = serializers.CharField()


class PackEntrySerializer(PackEditedSerializer):
    content = serializers.JSONField()
    preview = serializers.DictField(allow_null=True, help_text="What a player would see.")
    odds = serializers.DictField(child=serializers.CharField(), help_text="Of each check, for an average character.")
    uses = PackUseSerializer(many=True, source="removal.uses")
    obstacles = serializers.ListField(child=serializers.CharField(), source="removal.obstacles")
    characters = serializers.ListField(child=serializers.IntegerField(), help_text="Those who have it.")


class PackImportSerializer(SeenSerializer):
    text = serializers.CharField(default="", trim_whitespace=False, help_text="YAML or JSON.")
    copy = NameField(default="", help_text="In place of `text`: `starter`, `empty`, or the id of a campaign you run.")
    merge = serializers.BooleanField(default=False)
    into = NameField(default="", help_text="The path of the list to merge into, where the text does not tell.")
    preview = serializers.BooleanField(default=False, help_text="Only say what would change.")


class PackChangeSerializer(Body):
    verb = serializers.CharField()
    place = serializers.CharField()
    key = serializers.CharField()
    before = serializers.CharField()
    after = serializers.CharField()


class PackChangesSerializer(Body):
    revision = serializers.IntegerField()
    changes = PackChangeSerializer(many=True)
    warnings = warnings_field()


class PackRevisionSerializer(Body):
    id = serializers.IntegerField()
    is_current = serializers.BooleanField()
    author = serializers.CharField(allow_null=True)
    note = serializers.CharField()
    created_at = serializers.DateTimeField()
