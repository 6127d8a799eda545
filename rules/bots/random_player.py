"""A player who answers any prompt at random. It plays the simulator, the sample campaign and the tests."""

from random import Random

from rules.core.prompts import AssignPrompt, ChoosePrompt, Option, PickPrompt, Prompt, SwapPrompt, WritePrompt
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
        return self.reply(step.prompt(state, setting))

    def reply(self, prompt: Prompt) -> object:
        return answer(prompt, self.random)


def answer(prompt: Prompt, random: Random) -> object:
    match prompt:
        case AssignPrompt():
            return dict(zip(random.sample(prompt.slots, len(prompt.values)), prompt.values, strict=True))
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
