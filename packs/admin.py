from django.contrib import admin

from campaigns.admin import ReadOnlyAdmin
from packs.models import Pack


@admin.register(Pack)
class PackAdmin(ReadOnlyAdmin):
    list_display = ["campaign", "method", "is_current", "author", "created_at"]
