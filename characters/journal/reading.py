"""A character together with its journal, as the pages show it."""

import zlib
from dataclasses import dataclass, replace
from functools import cached_property
from uuid import UUID

from campaigns.models import Currency, Membership
from characters import proteges
from characters.access import may_see_secrets
from characters.dossier import Dossier
from characters.journal import company, story
from characters.models import Character, Connection, Request, Step
from characters.sheet import portraits
from characters.sheet.timeline import Timeline, spans_of, timeline
from rules.common.belongings import counted
from rules.common.effects.rolled import written_fields
from rules.core.journal import Line, Span, Throw
from rules.core.moves import Offer
from rules.core.prompts import ChoosePrompt, Field, PickPrompt, Prompt
from rules.core.sheets import Entry, Pool, Sheet
from rules.economy import Sharing
from rules.sheet import sentences, sums
from rules.sheet.story import Episode

SETTLED_FOR_GOOD = ("approve", "reject", "discard", "remove", "spe_approval", "enter", "import")


def _under_its_name_now(line: Line, dossier: Dossier) -> Line:
    """The journal keeps a skill's name as it was then. The sheet and the story use the name that it has now."""
    now = dossier.vocabulary.name_now(line.subject) if line.subject else line.subject
    return line if now == line.subject else replace(line, subject=now, text=line.text.replace(line.subject, now, 1))


@dataclass(frozen=True)
class JournalRecord:
    dossier: Dossier
    is_for_outsiders: bool = False
    """Whether it is read through a share link, by someone to whom the ledger is closed."""
    with_secrets: bool = False
    """Whether its reader may see the character's secrets and private notes. Its lines and story never hold them."""

    @classmethod
    def for_viewer(cls, viewer: Membership, dossier: Dossier) -> "JournalRecord":
        return cls(dossier, with_secrets=may_see_secrets(viewer, dossier.character))

    @property
    def secrets(self) -> tuple[str, ...]:
        return self.dossier.state.secrets if self.with_secrets else ()

    @property
    def private_notes(self) -> str:
        return self.dossier.character.private_notes if self.with_secrets else ""

    @cached_property
    def steps(self) -> list[Step]:
        return list(self.dossier.character.steps.standing().defer("state_before", "created_at"))

    @cached_property
    def lines(self) -> list[Line]:
        return [_under_its_name_now(line, self.dossier) for step in self.steps for line in step.lines]

    @cached_property
    def spans(self) -> list[Span]:
        return spans_of([self.dossier.character])[self.dossier.character.pk]

    @cached_property
    def sheet(self) -> Sheet:
        dossier = self.dossier
        return dossier.method.sheet(dossier.state, dossier.setting, dossier.character.texts, self.lines)

    @cached_property
    def episodes(self) -> list[Episode]:
        """All of them, in the journal's order."""
        found = story.episodes(self.steps, self.lines, self.dossier.character.texts)
        for episode, step in zip((each for each in found if each.kind == "event"), self.event_steps, strict=True):
            others = self._companions.get(step.shared_as, []) if step.shared_as else []
            episode.companions = [each.name for each in others]
            episode.their_choices = [sentences.choosing(each.choice, each.name) for each in others if each.choice]
        return found

    @cached_property
    def story(self) -> list[Episode]:
        return story.told(self.dossier, self.steps, self.episodes, self.bonds)

    @cached_property
    def event_steps(self) -> list[Step]:
        return [step for step in self.steps if step.event]

    @property
    def scene(self) -> Step | None:
        """The step that began the event under way. It is not the latest event if one was played during it."""
        scene = self.dossier.prompt.scene if self.dossier.prompt else None
        return next((step for step in reversed(self.event_steps) if scene and step.event_title == scene.title), None)

    @property
    def scene_throws(self) -> list[Throw]:
        began = self.scene
        return [throw for step in self.steps if began and step.number > began.number for throw in step.throws]

    @cached_property
    def _companions(self) -> dict[UUID | None, list[company.Companion]]:
        return company.companions(self.dossier.character) if self.dossier.state.events else {}

    @cached_property
    def bonds(self) -> list[Connection]:
        if not self.dossier.method.makes_connections:
            return []
        # Most have none, and to learn that takes a fifth of the time.
        own = Connection.objects.of(self.dossier.character)
        return list(own.bonds().to_read()) if own.exists() else []

    @property
    def partners(self) -> list[Character]:
        return [bond.partner_of(self.dossier.character) for bond in self.bonds]

    @property
    def has_company(self) -> bool:
        """Whether its sheet tells of other characters."""
        return bool(self.bonds or self._companions or self.proteges)

    @property
    def text_fields(self) -> list[Field]:
        events = (each for each in self.episodes if each.kind == "event")
        return [*self._own_fields, *story.retellings([*self.story, *events])]

    @property
    def _own_fields(self) -> list[Field]:
        state, setting = self.dossier.state, self.dossier.setting
        return [*setting.method.text_fields(state, setting), *written_fields(state)]

    @cached_property
    def every_request(self) -> list[Request]:
        return list(self.dossier.character.requests.all())

    @property
    def requests(self) -> list[Request]:
        """Those that are pending or just decided."""
        return [request for request in self.every_request if request.is_pending or request in self.just_decided]

    @property
    def earlier_requests(self) -> list[Request]:
        """All the others, the latest first."""
        current = self.requests
        return [request for request in reversed(self.every_request) if request not in current]

    @property
    def just_decided(self) -> list[Request]:
        return [each for each in self.every_request if each.decided_at_version == self.dossier.character.version]

    @property
    def prompt(self) -> Prompt | None:
        """With what the player proposed for this step at the top of its list, and what they cannot take at the foot."""
        prompt = self.dossier.prompt
        if not (isinstance(prompt, ChoosePrompt | PickPrompt) and prompt.proposes):
            return prompt
        own = {each.text for each in self.every_request if each.kind == prompt.proposes}
        options = sorted(prompt.options, key=lambda option: (option.id not in own, bool(option.unavailable)))
        return replace(prompt, options=tuple(options))

    @cached_property
    def timeline(self) -> Timeline | None:
        return timeline(self.sheet.years, self.spans)

    @property
    def pools(self) -> list[tuple[Pool, list[Offer]]]:
        """Each with the actions that stand beside it."""
        actions = self.dossier.actions
        pools = self.sheet.pools if actions else self.sheet.gauges
        return [(pool, [offer for offer in actions if offer.pool == pool.id]) for pool in pools]

    @property
    def gear(self) -> list[tuple[str, int]]:
        return list(counted(self.dossier.gear).items())

    @property
    def money(self) -> Entry:
        return sums.purse(self.dossier.state.credits, self.dossier.game.money, self.lines)

    @cached_property
    def xp(self) -> Entry | None:
        dossier = self.dossier
        if not (dossier.xp and dossier.setting.rules.points):
            return None
        if self.is_for_outsiders:
            return Entry("XP", f"{dossier.xp:,}", parts=(sums.part("Earned in play", dossier.xp),))
        entries = dossier.character.entries.filter(currency=Currency.XP)
        parts = [sums.part(each.reason or each.get_cause_display(), each.amount, str(each.date)) for each in entries]
        return Entry("XP", f"{dossier.xp:,}", parts=sums.adding_up(parts, dossier.xp, "Shared by the mentor"))

    @property
    def tallies(self) -> list[Entry]:
        """The level and XP, where there is something to tell and no vital tells it already."""
        level = sums.level(self.dossier.state.level)
        tells_level = self.dossier.state.level > 1 and level not in self.sheet.vitals
        return [*([level] if tells_level else []), *([self.xp] if self.xp else [])]

    @cached_property
    def portrait(self) -> bytes:
        return portraits.of(self.dossier.character)

    @property
    def status_mark(self) -> tuple[str, str] | None:
        """The two lines that are stamped on a finished sheet, such as “Approved” and “by the GM”."""
        character = self.dossier.character
        if character.status != "approved":
            return None if character.in_progress else (character.get_status_display(), "")
        return "Imported" if character.is_imported else "Entered" if character.is_entered else "Approved", "by the GM"

    @property
    def own_words(self) -> list[tuple[Field, str]]:
        """Those that the story does not tell."""
        texts, told = self.dossier.character.texts, {episode.id for episode in self.story}
        fields = (field for field in self._own_fields if field.long and field.id not in told)
        return [(field, texts[field.id]) for field in fields if texts.get(field.id)]

    @cached_property
    def proteges(self) -> list[tuple[Character, Sharing | None]]:
        """This character if it is a protégé, and then those whose mentor it is."""
        character = self.dossier.character
        granted = [each.protege for each in self.every_request if each.protege and each.protege.status != "rejected"]
        return [(each, proteges.sharing(each)) for each in [*([character] if character.mentor_id else []), *granted]]

    @property
    def has_protege_off_stage(self) -> bool:
        return any(sharing and each != self.dossier.character for each, sharing in self.proteges)

    @property
    def fingerprint(self) -> str:
        """Differs whenever the character would be shown differently, so that a live page is redrawn only then."""
        facts = f"{self.dossier.fingerprint} {[(each.pk, each.status) for each in self.every_request]}"
        return f"{self.dossier.character.version}-{zlib.crc32(facts.encode())}"

    @property
    def sheet_fingerprint(self) -> str:
        """The full sheet also shows XP, protégés, notes, a portrait and other people, which change with no step."""
        facts: list[object] = [
            self.dossier.xp,
            *((each.name, each.benefits, sharing) for each, sharing in self.proteges),
        ]
        facts += [self.bonds, self._companions]
        return f"{self.fingerprint}-{zlib.crc32(f'{facts} {self.private_notes}'.encode() + self.portrait)}"

    @property
    def edition(self) -> str:
        """Under this the sheet is kept. Of others' steps it shows only their choices in a shared event."""
        character = self.dossier.character
        return f"{character.campaign.edition} {character.pk} {character.version} {self._companions}"

    @property
    def last_number(self) -> int:
        return self.steps[-1].number if self.steps else 0

    @cached_property
    def settled_up_to(self) -> int:
        """The last entry that no rewind may undo."""
        settled = self.dossier.character.steps.standing().filter(name__in=SETTLED_FOR_GOOD)
        return settled.values_list("number", flat=True).last() or 0

    @property
    def can_go_back(self) -> bool:
        return bool(self.steps) and not self.steps[-1].is_final

    def may_go_back(self, viewer: Membership) -> bool:
        return self.can_go_back and self.steps[-1].may_be_undone_by(viewer)

    @property
    def what_back_undoes(self) -> str:
        return self.steps[-1].lines[0].text if self.can_go_back and self.steps[-1].lines else ""

    @property
    def rejection(self) -> str:
        """The GM's last word, which holds their note, or the cause of a death."""
        if death := self.dossier.state.death:
            return f"Dead: {death.cause}" if death.cause else ""
        return self.lines[-1].text if self.dossier.character.status == "rejected" else ""
