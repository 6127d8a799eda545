from django.contrib import admin

from campaigns.admin import ReadOnlyAdmin
from characters.models import Character, Step


@admin.register(Character)
class CharacterAdmin(ReadOnlyAdmin):
    list_display = ["__str__", "campaign", "player", "method", "status"]
    list_filter = ["campaign", "status"]
    list_select_related = ["campaign", "player__user"]


@admin.register(Step)
class StepAdmin(ReadOnlyAdmin):
    list_display = ["character", "number", "name", "actor", "undone", "created_at"]
    list_select_related = ["character__player__user", "actor__user"]
    ordering = ["-id"]
