import secrets
from typing import get_args

from django.db import models
from django.urls import reverse

from campaigns.models import Campaign, Membership
from packs.simulator.report import PlayerName
from rules.notation import limits
from rules.notation.words import count

UNDER_WAY = ("waiting", "running")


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
    note = models.TextField(blank=True, help_text="What changed since the revision before.")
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


class Page(models.Model):
    """One of the GM's own pages in the campaign's book."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="pages")
    position = models.PositiveIntegerField()
    title = models.CharField(max_length=limits.NAME)
    text = models.TextField(blank=True, help_text="Markdown.")

    class Meta:
        ordering = ["position", "id"]

    def __str__(self) -> str:
        return self.title


class Simulation(models.Model):
    """A run of the simulator. Its player is another process, so progress, cancelling and the report all pass here."""

    class Status(models.TextChoices):
        WAITING = "waiting"
        RUNNING = "running"
        DONE = "done"
        CANCELLED = "cancelled"
        FAILED = "failed"

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="simulations")
    pack = models.ForeignKey(Pack, models.CASCADE, related_name="+")
    method = models.CharField(max_length=20, default="lifepath", help_text="Two methods may share one pack.")
    house_rules = models.JSONField(help_text="As they were when it was asked for.")
    lives = models.PositiveIntegerField()
    seed = models.PositiveIntegerField()
    player = models.CharField(max_length=10, choices=[(each, each.title()) for each in get_args(PlayerName)])
    status = models.CharField(max_length=10, choices=Status, default=Status.WAITING)
    played = models.PositiveIntegerField(default=0, help_text="How many of the lives, so far.")
    heard_at = models.DateTimeField(null=True, help_text="When its process last reported.")
    report = models.JSONField(null=True)
    created_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        ordering = ["-id"]
        constraints = [
            models.UniqueConstraint(
                fields=["campaign"], condition=models.Q(status__in=UNDER_WAY), name="one_simulation_under_way"
            )
        ]

    def __str__(self) -> str:
        return f"{count(self.lives, 'life', 'lives')}, {self.player} player"

    def get_absolute_url(self) -> str:
        return reverse("simulation", args=[self.campaign_id, self.pk])

    @property
    def is_under_way(self) -> bool:
        return self.status in UNDER_WAY
