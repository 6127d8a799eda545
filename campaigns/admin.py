from collections.abc import Iterable
from typing import Any

from django.contrib import admin
from django.contrib.auth import admin as auth_admin
from django.contrib.auth.models import Group
from django.http import HttpRequest

from campaigns.locking import lock
from campaigns.models import Campaign, LedgerEntry, Membership, User

admin.site.site_header = admin.site.site_title = "Chargen operator"
admin.site.unregister(Group)


def _count_a_change(seats: Iterable[Membership]) -> None:
    """The pages show names and roles, and are kept until their campaign changes."""
    for seat in seats:
        with lock(seat.campaign_id, even_if_archived=True):
            pass


class ReadOnlyAdmin(admin.ModelAdmin[Any]):
    """Records that only a service may write, under its campaign's lock."""

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False


@admin.register(User)
class UserAdmin(auth_admin.UserAdmin[User]):
    list_display = ["username", "may_open_campaigns", "is_active", "is_superuser", "last_login"]
    list_editable = ["may_open_campaigns"]
    list_filter = ["may_open_campaigns", "is_active"]
    fieldsets = [
        (None, {"fields": ["username", "password"]}),
        ("Powers", {"fields": ["may_open_campaigns", "is_active", "is_staff", "is_superuser"]}),
    ]

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def save_model(self, request: HttpRequest, obj: User, form: Any, change: bool) -> None:
        super().save_model(request, obj, form, change)
        _count_a_change(obj.memberships.all())


@admin.register(Campaign)
class CampaignAdmin(ReadOnlyAdmin):
    list_display = ["name", "created_at"]


@admin.register(LedgerEntry)
class LedgerEntryAdmin(ReadOnlyAdmin):
    list_display = ["campaign", "date", "player", "currency", "amount", "balance"]
    list_select_related = ["campaign", "player__user"]


@admin.register(Membership)
class MembershipAdmin(admin.ModelAdmin[Membership]):
    """Lets the operator name a new GM when the only one has gone."""

    list_display = ["__str__", "campaign", "role", "removed_at"]
    fields = ["user", "campaign", "role"]
    readonly_fields = ["user", "campaign"]

    def save_model(self, request: HttpRequest, obj: Membership, form: Any, change: bool) -> None:
        _count_a_change([obj])
        super().save_model(request, obj, form, change)

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False
