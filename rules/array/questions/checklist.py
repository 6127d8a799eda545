"""Keeps the queue true to the answers: whatever is unanswered or no longer legal stands before `submit`."""

from collections.abc import Mapping

from rules.array.hero import Hero, HeroSetting, HeroTurn
from rules.array.questions import picks, roots, writing
from rules.array.questions.question import Question
from rules.common.effects.chapters import pack_steps
from rules.core.review import Submit
from rules.core.steps import Answer

QUESTIONS: tuple[Question, ...] = (
    *(writing.Description(), writing.Personality()),
    *(roots.AssignArray(), roots.ChooseOrigin(), roots.ChooseBackground(), roots.BackgroundBonus()),
    *(picks.Complications(), picks.Saves(), picks.Skills(), picks.Languages(), picks.Weaknesses(), picks.Abilities()),
    writing.DefenceDevice(),
)


def _due(hero: Hero, setting: HeroSetting) -> list[Question]:
    """A submitted character is left as the GM is reading it. In play only a new ability is ever asked for."""
    askable = {"draft": QUESTIONS, "approved": (picks.Abilities(),)}.get(hero.status, ())
    due = [each for each in askable if each.is_due(hero, setting)]
    return sorted(due, key=lambda each: hero.postponed.index(each.name) if each.name in hero.postponed else -1)


def recheck(turn: HeroTurn) -> None:
    hero, due = turn.state, _due(turn.state, turn.setting)
    for question in due:
        if question not in hero.queue and question.name in hero.answered:
            again = question.again(hero, turn.setting)
            turn.say("remark", f"{question.label}: asked again. {again}" if again else "A new ability to pick")
    events = [step for step in hero.queue if not isinstance(step, Question | Submit)]
    submit = [step for step in hero.queue if isinstance(step, Submit)]
    if submit == [Submit()] and not (events or due or hero.has_taken_pack_steps) and turn.setting.pack.steps:
        turn.change(has_taken_pack_steps=True)
        events = pack_steps(turn.setting)
    queue = (*events, *due, *submit)
    if queue != hero.queue and hero.answered and not (turn.lines or events):
        turn.say("remark", "An answer that was asked again stands after all")
    turn.change(queue=queue, postponed=tuple(each.name for each in due if each.name in hero.postponed))


def answers(hero: Hero, setting: HeroSetting, texts: Mapping[str, str]) -> list[Answer]:
    """None can be changed during an event, or a player could fit the numbers to its checks."""
    if hero.status != "draft" or not isinstance(hero.front, Question | Submit):
        return []
    return [
        Answer(
            step=each,
            label=each.label,
            summary=each.summary(hero, texts) if each.name in hero.answered else "Left for later",
            again=each.again(hero, setting),
        )
        for each in QUESTIONS
        if each.name in (*hero.answered, *hero.postponed) and each.can_be_changed(hero)
    ]
