"""A player who answers any prompt at random. It plays the sample campaign and the tests."""

from random import Random

from rules.prompts import AssignPrompt, ChoosePrompt, Option, PickPrompt, Prompt, SwapPrompt, WritePrompt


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
