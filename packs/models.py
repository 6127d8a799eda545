import secrets

from django.db import models

from campaigns.models import Campaign, Membership
from rules import limits


def new_revision_id() -> int:
    """Random, because a sequence can give a rolled-back id out again, and parsed packs are cached by id."""
    return secrets.randbits(53)


class Pack(models.Model):
    """One revision of a method's content in a campaign. Its content never changes: an edit is a new revision."""

    id = models.BigIntegerField(primary_key=True, default=new_revision_id, editable=False)
    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="packs")
    method = models.CharField(max_length=20)
    content = models.JSONField(help_text="All but the careers.")
    is_current = models.BooleanField(default=True)
    author = models.ForeignKey(Membership, models.SET_NULL, null=True, related_name="+")
    created_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["campaign", "method"], condition=models.Q(is_current=True), name="one_current_revision"
            )
        ]

    def __str__(self) -> str:
        return f"{self.content['name']} ({self.method})"


class Career(models.Model):
    pack = models.ForeignKey(Pack, models.CASCADE, related_name="careers")
    position = models.PositiveSmallIntegerField()
    name = models.CharField(max_length=limits.NAME)
    content = models.JSONField()

    class Meta:
        ordering = ["position"]
        constraints = [models.UniqueConstraint(fields=["pack", "name"], name="one_career_of_each_name")]

    def __str__(self) -> str:
        return self.name
