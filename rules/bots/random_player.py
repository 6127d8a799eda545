"""A player who answers any prompt at random. It plays the simulator, the sample campaign and the tests."""

from random import Random

from rules.core.prompts import (
    AssignPrompt,
    BuyPrompt,
    ChoosePrompt,
    Option,
    PickPrompt,
    Prompt,
    SwapPrompt,
    WritePrompt,
)
from rules.core.state import State
from rules.core.turn import AnySetting


class RandomPlayer:
    """Plays one character. Every open option is as likely as any other."""

    def __init__(self, random: Random) -> None:
        self.random = random

    def answer(self, state: State, setting: AnySetting) -> object:
        step = state.queue[0]
        # Wording a prompt costs more than taking the step, so it is done only where the answer needs it.
        if step.is_a_roll:
            return None
        if offered := step.offered(state, setting):
            return self.random.choice(offered)
        return self.reply(step.outline(state, setting))

    def reply(self, prompt: Prompt) -> object:
        return answer(prompt, self.random)


def answer(prompt: Prompt, random: Random) -> object:
    match prompt:
        case AssignPrompt():
            slots = random.sample(prompt.slots, min(len(prompt.values), len(prompt.slots)))
            return dict(zip(slots, prompt.values, strict=False))
        case BuyPrompt():
            return _bought(prompt, random)
        case PickPrompt(budget=int(budget)):
            return _shopping(prompt.options, budget, random)
        case SwapPrompt():
            return [random.sample(prompt.slots, 2) for _ in range(random.randint(0, prompt.max))]
        case ChoosePrompt():
            return random.choice(_offered(prompt.options))
        case PickPrompt():
            free = [each for each in _offered(prompt.options) if each not in prompt.required]
            many = random.randint(prompt.min, prompt.max) - len(prompt.required)
            picks = [*prompt.required, *random.sample(free, many)]
            return dict.fromkeys(picks, "Picked up at home.") if prompt.reason else picks
        case WritePrompt():
            return {field.id: "A stranger" for field in prompt.fields if field.required}
    return None


def _offered(options: tuple[Option, ...]) -> list[str]:
    return [option.id for option in options if not option.unavailable]


def _bought(prompt: BuyPrompt, random: Random) -> dict[str, int]:
    """Raises one score after another, by as little as it can, until the points buy no more."""
    costs, by_price = prompt.costs, sorted(prompt.costs, key=lambda score: (prompt.costs[score], -score))
    places = dict.fromkeys(prompt.slots, 0)
    left = prompt.points - costs[by_price[0]] * len(places)

    def price_of_more(slot: str) -> int:
        return costs[by_price[places[slot] + 1]] - costs[by_price[places[slot]]]

    while slots := [slot for slot in places if places[slot] + 1 < len(by_price) and price_of_more(slot) <= left]:
        slot = random.choice(slots)
        left -= price_of_more(slot)
        places[slot] += 1
    return {slot: by_price[place] for slot, place in places.items()}


def _shopping(options: tuple[Option, ...], budget: int, random: Random) -> list[str]:
    bought = []
    for option in random.sample(options, random.randint(0, len(options))):
        if not option.unavailable and (option.cost or 0) <= budget:
            budget -= option.cost or 0
            bought.append(option.id)
    return bought
