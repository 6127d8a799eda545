"""Where each released name is now, and the import hook that keeps the old names working.

Each package imports this file before any of its own modules. Chargen itself uses only the new names.
"""

import re
import sys
from collections.abc import Sequence
from importlib import import_module
from importlib.abc import Loader, MetaPathFinder
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from operator import attrgetter
from pkgutil import resolve_name
from types import ModuleType
from typing import Any

MODULES = {
    "campaigns.addresses": "campaigns.pages.addresses",
    "campaigns.api": "campaigns.accounts.api",
    "campaigns.fields": "campaigns.pages.fields",
    "campaigns.forms": "campaigns.accounts.forms",
    "campaigns.house_rules_form": "campaigns.reference.house_rules_form",
    "campaigns.middleware": "campaigns.pages.middleware",
    "campaigns.seating": "campaigns.seats.seating",
    "campaigns.serializers": "campaigns.accounts.serializers",
    "campaigns.throttle": "campaigns.pages.throttle",
    "campaigns.views.account": "campaigns.accounts.views",
    "campaigns.views.notices": "campaigns.notices.views",
    "campaigns.views.players": "campaigns.seats.views",
    "characters.answer_forms": "characters.wizard.forms",
    "characters.api.crew": "characters.party.api",
    "characters.api.npcs": "characters.party.npc_api",
    "characters.api.sheet": "characters.sheet.api",
    "characters.api.showing": "characters.sheet.showing_api",
    "characters.api.steps": "characters.wizard.api",
    "characters.crew": "characters.party.crew",
    "characters.forms": "characters.sheet.forms",
    "characters.npcs": "characters.party.npcs",
    "characters.party": "characters.party.roster",
    "characters.personas": "rules.bots.author",
    "characters.phrases": "rules.bots.phrases",
    "characters.play": "characters.sheet.play",
    "characters.portraits": "characters.sheet.portraits",
    "characters.record": "characters.journal.reading",
    "characters.services": "characters.wizard.services",
    "characters.sharing": "characters.sheet.sharing",
    "characters.starting": "characters.wizard.starting",
    "characters.timeline": "characters.sheet.timeline",
    "characters.undoing": "characters.journal.undoing",
    "characters.views.exports": "characters.exports.views",
    "characters.views.npcs": "characters.party.npc_views",
    "characters.views.party": "characters.party.views",
    "characters.views.play": "characters.sheet.play_views",
    "characters.views.sheet": "characters.sheet.views",
    "characters.views.showing": "characters.sheet.showing_views",
    "characters.views.wizard": "characters.wizard.views",
    "characters.wizard": "characters.wizard.page",
    "chargen_site.pack_editor.api": "packs.editor.api",
    "chargen_site.pack_editor.forms": "packs.editor.views.forms",
    "chargen_site.pack_editor.serializers": "packs.editor.serializers",
    "chargen_site.pack_editor.services": "packs.editor.services",
    "chargen_site.pack_editor.urls": "packs.editor.urls",
    "chargen_site.pack_editor.views.common": "packs.editor.views.common",
    "chargen_site.pack_editor.views.entries": "packs.editor.views.entries",
    "chargen_site.pack_editor.views.files": "packs.editor.views.files",
    "chargen_site.pack_editor.views.history": "packs.editor.views.history",
    "chargen_site.pack_editor.views.lists": "packs.editor.views.lists",
    "events.decisions": "events.requests.decisions",
    "events.entries": "events.requests.entries",
    "events.entry_form": "events.requests.entry_form",
    "events.proposals": "events.requests.proposals",
    "rules.answers": "rules.core.answers",
    "rules.array.checklist": "rules.array.questions.checklist",
    "rules.array.picking": "rules.array.questions.picking",
    "rules.array.picks": "rules.array.questions.picks",
    "rules.array.question": "rules.array.questions.question",
    "rules.array.roots": "rules.array.questions.roots",
    "rules.array.writing": "rules.array.questions.writing",
    "rules.arrivals": "rules.schema.file_checks",
    "rules.asking": "rules.common.asking",
    "rules.autoplay": "rules.bots.autoplay",
    "rules.bot": "rules.bots.random_player",
    "rules.checks": "rules.schema.checks",
    "rules.content": "rules.schema.content",
    "rules.costs": "rules.common.costs",
    "rules.dice.notation": "rules.notation.dice",
    "rules.dice.odds": "rules.notation.odds",
    "rules.dice.rolls": "rules.notation.rolls",
    "rules.drafts": "rules.schema.flaws",
    "rules.effects": "rules.notation.effects",
    "rules.engine": "rules.core.engine",
    "rules.entries": "rules.core.proposals",
    "rules.errors": "rules.notation.errors",
    "rules.events": "rules.schema.events",
    "rules.gains": "rules.common.gains",
    "rules.journal": "rules.core.journal",
    "rules.lifepath.sensible": "rules.bots.sensible",
    "rules.limits": "rules.notation.limits",
    "rules.method": "rules.core.method",
    "rules.moments": "rules.common.moments",
    "rules.moves": "rules.core.moves",
    "rules.pack": "rules.schema.pack",
    "rules.play": "rules.common.play",
    "rules.problems": "rules.schema.problems",
    "rules.prompts": "rules.core.prompts",
    "rules.reference.topics": "rules.core.topics",
    "rules.review": "rules.core.review",
    "rules.rulings": "rules.common.rulings",
    "rules.scenes": "rules.common.scenes",
    "rules.scores": "rules.common.scores",
    "rules.sheets": "rules.core.sheets",
    "rules.state": "rules.core.state",
    "rules.steps": "rules.core.steps",
    "rules.story": "rules.sheet.story",
    "rules.sums": "rules.sheet.sums",
    "rules.turn": "rules.core.turn",
    "rules.vocabulary": "rules.notation.vocabulary",
    "rules.words": "rules.notation.words",
}
NAMES = {
    "campaigns.api:Invites": "campaigns.seats.api:Invites",
    "campaigns.api:Join": "campaigns.seats.api:Join",
    "campaigns.api:Member": "campaigns.seats.api:Member",
    "campaigns.api:Members": "campaigns.seats.api:Members",
    "campaigns.api:OneInvite": "campaigns.seats.api:OneInvite",
    "campaigns.api:SignUp": "campaigns.seats.api:SignUp",
    "campaigns.forms:MailForm": "campaigns.notices.forms:MailForm",
    "campaigns.forms:WebhookForm": "campaigns.notices.forms:WebhookForm",
    "campaigns.notices.relay:Notice": "campaigns.notices.relay:Pulse",
    "campaigns.rest.idempotency:KEPT_FOR": "campaigns.intentions:KEPT_FOR",
    "campaigns.rest.idempotency:MAX_KEY_LENGTH": "campaigns.intentions:MAX_KEY_LENGTH",
    "campaigns.serializers:InviteSerializer": "campaigns.seats.serializers:InviteSerializer",
    "campaigns.serializers:MemberSerializer": "campaigns.seats.serializers:MemberSerializer",
    "campaigns.shared:Fuse": "campaigns.shared:CircuitBreaker",
    "campaigns.shared:fuse": "campaigns.shared:breaker",
    "characters.exports.text:INVISIBLE": "campaigns.pages.dialects:INVISIBLE",
    "characters.exports.text:LIST_NUMBER": "campaigns.pages.dialects:LIST_NUMBER",
    "characters.exports.text:MARKDOWN_SIGNS": "campaigns.pages.dialects:MARKDOWN_SIGNS",
    "characters.forms:ImportForm": "characters.exports.forms:ImportForm",
    "characters.forms:IssueForm": "characters.party.forms:IssueForm",
    "characters.record:RETELL": "characters.journal.story:RETELL",
    "characters.record:retelling_id": "characters.journal.story:retelling_id",
    "characters.record:Record": "characters.journal.reading:JournalRecord",
    "chargen_site.api:CampaignPack": "packs.editor.api:CampaignPack",
    "chargen_site.serializers:AnyPack": "packs.editor.serializers:AnyPack",
    "chargen_site.services:replace_pack": "packs.editor.services:replace_pack",
    "events.previews:MAX_EFFECTS": "packs.previews:MAX_EFFECTS",
    "packs.files:ENCODINGS": "campaigns.decoding:ENCODINGS",
    "packs.files:decode": "points.spreadsheets.released:decode",
    "points.spreadsheets.api:MatchesField": "points.spreadsheets.serializers:MatchesField",
    "points.spreadsheets.api:TotalSerializer": "points.spreadsheets.serializers:TotalSerializer",
    "points.spreadsheets.cells:DateOrder": "campaigns.dates:DateOrder",
    "points.spreadsheets.cells:TIME": "campaigns.dates:TIME",
    "points.spreadsheets.cells:YEAR_FIRST": "campaigns.dates:YEAR_FIRST",
    "points.spreadsheets.cells:YEAR_LAST": "campaigns.dates:YEAR_LAST",
    "points.spreadsheets.cells:could_be_either": "campaigns.dates:could_be_either",
    "points.spreadsheets.cells:order_shown_by": "campaigns.dates:order_shown_by",
    "points.spreadsheets.grids:DELIMITERS": "points.spreadsheets.released:DELIMITERS",
    "characters.exports.pdf:TEMPLATE": "characters.exports.typesetting:TEMPLATE",
    "characters.sheet.portraits:CENTRE": "characters.sheet.pictures:CENTRE",
    "characters.sheet.portraits:FORMATS": "characters.sheet.pictures:FORMATS",
    "characters.sheet.portraits:MAX_PIXELS": "characters.sheet.pictures:MAX_PIXELS",
    "characters.sheet.portraits:PAPER": "characters.sheet.pictures:PAPER",
    "points.spreadsheets.grids:MAX_UNZIPPED": "points.spreadsheets.workbook:MAX_UNZIPPED",
    "points.spreadsheets.grids:grids": "points.spreadsheets.released:grids",
    "points.spreadsheets.planning:MAX_PROBLEMS": "points.spreadsheets.questions:MAX_PROBLEMS",
    "points.spreadsheets.planning:LEAVE_OUT": "points.spreadsheets.holders:LEAVE_OUT",
    "points.spreadsheets.planning:NEW_SEAT": "points.spreadsheets.holders:NEW_SEAT",
    "points.spreadsheets.reading:HEADER_WITHIN": "points.spreadsheets.reading.tables:HEADER_WITHIN",
    "points.spreadsheets.reading:Header": "points.spreadsheets.released:Header",
    "points.spreadsheets.reading:MAX_LINES": "points.spreadsheets.grids:MAX_LINES",
    "points.spreadsheets.reading:NEEDED": "points.spreadsheets.released:NEEDED",
    "points.spreadsheets.reading:SPELLINGS": "points.spreadsheets.reading.labels:SPELLINGS",
    "points.spreadsheets.reading:read": "points.spreadsheets.released:read",
    "points.spreadsheets.views:LINES_SHOWN": "points.spreadsheets.preview_page:LINES_SHOWN",
    "rules.array.figures:SAVES": "rules.array.game:SAVES",
    "rules.array.hero:Birth": "rules.array.hero:HeldOrigin",
    "rules.array.hero:Knack": "rules.array.hero:HeldAbility",
    "rules.array.hero:Trade": "rules.array.hero:HeldBackground",
    "rules.array.hero:knack": "rules.array.hero:held_ability",
    "rules.effects:CHANGE_THEN_NAME": "chargen_old_names:CHANGE_THEN_NAME",
    "rules.effects:LABELS": "rules.notation.tokens:LABELS",
    "rules.effects:MAX_BEFORE_COLON": "rules.notation.reading:MAX_BEFORE_COLON",
    "rules.effects:NAME_THEN_CHANGE": "chargen_old_names:NAME_THEN_CHANGE",
    "rules.effects:NAME_THEN_LEVEL": "chargen_old_names:NAME_THEN_LEVEL",
    "rules.effects:NUMBER": "chargen_old_names:NUMBER",
    "rules.effects:OR": "chargen_old_names:OR",
    "rules.effects:parse_effect": "rules.notation.reading:parse_effect",
    "rules.house_rules:GmMoments": "rules.schema.house_rules:GmMoments",
    "rules.house_rules:STATISTICS": "rules.schema.house_rules:STATISTICS",
    "rules.house_rules:usable_in_effects": "rules.schema.house_rules:usable_in_effects",
    "rules.lifepath.applications:REFUSAL_YEARS": "rules.lifepath.game:REFUSAL_YEARS",
    "rules.lifepath.attributes:ALIASES": "rules.schema.names:ALIASES",
    "rules.lifepath.growth:train_to": "rules.common.skills:train_to",
    "rules.lifepath.life:attempt": "rules.common.skills:attempt",
    "rules.lifepath.life:skill_now": "rules.common.skills:skill_now",
    "rules.lifepath.method:SKILL_LEVELS": "rules.common.skills:SKILL_LEVELS",
    "rules.lifepath.pack:FreeName": "rules.schema.skills:FreeName",
    "rules.lifepath.pack:Mishap": "rules.lifepath.game:Mishap",
    "rules.lifepath.schools:SCHOOL_AGES": "rules.lifepath.game:SCHOOL_AGES",
    "rules.lifepath.sheet:usual_attribute": "rules.common.skills:usual_attribute",
    "rules.lifepath.youth:BACKGROUND_SKILLS": "rules.lifepath.game:BACKGROUND_SKILLS",
    "rules.lifepath.youth:START_AGE": "rules.lifepath.game:START_AGE",
    "rules.scores:HIGHEST_SCORE": "rules.schema.game:HIGHEST_SCORE",
    "rules.scores:LOWEST_SCORE": "rules.schema.game:LOWEST_SCORE",
    "rules.story:ORDINALS": "rules.sheet.sentences:ORDINALS",
    "rules.story:PROMOTED": "rules.sheet.old_lines:PROMOTED",
    "rules.story:SPENT_ON": "rules.sheet.old_lines:SPENT_ON",
}
"""Each under the module that it was released in."""
ATTRIBUTES = {
    "characters.dossier:Dossier": {"stamp": "fingerprint"},
    "characters.exports.document:Document": {"seal": "status_mark"},
    "characters.journal.reading:JournalRecord": {
        "seal": "status_mark",
        "sheet_stamp": "sheet_fingerprint",
        "slip": "what_back_undoes",
        "stamp": "fingerprint",
    },
    "events.desk:Waiting": {"stamp": "fingerprint"},
}
"""Each under its class as that is called now."""
STATE_ARGUMENTS = {
    "rules.common.scoring:Assign": "life",
    "rules.common.scoring:RollScores": "life",
    "rules.lifepath.youth:Identity": "life",
    "rules.old_school.method:Identity": "hero",
    "rules.old_school.statistics:Swaps": "hero",
}
"""Steps that now share their `prompt`, each with the name by which its own took the state."""

# The patterns by which effects were read before they had a grammar.
NUMBER = r"(?P<number>[0-9]{1,3}(?:,[0-9]{3})+|[0-9]+)"
NAME_THEN_CHANGE = re.compile(rf"(?P<name>[^+]+?) ?(?P<sign>[+-]) ?{NUMBER}")
CHANGE_THEN_NAME = re.compile(rf"(?P<sign>[+-]) ?{NUMBER} ?(?P<name>[^+]+)")
NAME_THEN_LEVEL = re.compile(rf"(?P<name>[^+]+?) ?(?:level ?)?{NUMBER}", re.IGNORECASE)
OR = re.compile(r"(?<= )or |(?<=[0-9])or ?", re.IGNORECASE)


def _home(name: str) -> str:
    module = name.partition(":")[0]
    return MODULES.get(module, module)


_OLD_FOLDERS = {module.rpartition(".")[0] for module in MODULES if module.count(".") > 1}
_WITH_OLD_NAMES = set(map(_home, [*NAMES, *ATTRIBUTES, *STATE_ARGUMENTS]))


class _Finder(MetaPathFinder):
    def find_spec(self, name: str, path: Sequence[str] | None, target: ModuleType | None = None) -> ModuleSpec | None:
        if name not in MODULES and name not in _OLD_FOLDERS and name not in _WITH_OLD_NAMES:
            return None
        spec = PathFinder.find_spec(name, path)
        # A folder that holds only what an earlier release left in __pycache__ has no origin.
        if spec and spec.origin:
            spec.loader = _WithOldNames(name, spec.origin)
            return spec
        return ModuleSpec(name, _Moved(), is_package=name not in MODULES)


class _Moved(Loader):
    """An old path gives the very module at the new one, so that what is patched in one is patched in both."""

    def exec_module(self, module: ModuleType) -> None:
        if module.__name__ in MODULES:
            sys.modules[module.__name__] = import_module(MODULES[module.__name__])


class _WithOldNames(SourceFileLoader):
    def exec_module(self, module: ModuleType) -> None:
        super().exec_module(module)
        names = {old.partition(":")[2]: new for old, new in NAMES.items() if _home(old) == self.name}

        def old_name(name: str) -> Any:
            if name in names:
                return resolve_name(names[name])
            # A module that became a folder. A name that is a file in it is left to the import system.
            if self.name in MODULES and not PathFinder.find_spec(f"{self.name}.{name}", module.__path__):
                return getattr(import_module(MODULES[self.name]), name)
            raise AttributeError(f"module {self.name!r} has no attribute {name!r}")

        vars(module)["__getattr__"] = old_name
        for owner, renamed in ATTRIBUTES.items():
            if _home(owner) == self.name:
                _add_old_attributes(getattr(module, owner.partition(":")[2]), renamed)
        for step, argument in STATE_ARGUMENTS.items():
            if _home(step) == self.name:
                _keep_the_argument(getattr(module, step.partition(":")[2]), argument)


def _keep_the_argument(step: Any, argument: str) -> None:
    prompt = step.prompt
    step.prompt = {
        "life": lambda self, life, setting: prompt(self, life, setting),
        "hero": lambda self, hero, setting: prompt(self, hero, setting),
    }[argument]


def _add_old_attributes(owner: Any, renamed: dict[str, str]) -> None:
    for old, new in renamed.items():
        setattr(owner, old, property(attrgetter(new)))
    if owner.__annotations__.keys() & renamed.values():
        construct = owner.__init__

        def with_old_arguments(*values: Any, **named: Any) -> None:
            construct(*values, **{renamed.get(name, name): value for name, value in named.items()})

        owner.__init__ = with_old_arguments


sys.meta_path.insert(0, _Finder())
