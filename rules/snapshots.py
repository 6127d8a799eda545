"""States as JSON. Stored snapshots are never rewritten, so this loader reads every format that was released."""

from functools import cache
from typing import Any, TypeVar

from pydantic import TypeAdapter

from rules.common.costs import SpeApproval
from rules.common.effects import rows
from rules.common.effects.steps import STEPS
from rules.common.moments import Moment
from rules.common.scenes import EventChoice, EventOpen, EventRoll
from rules.core.review import Review, Submit
from rules.core.state import State
from rules.core.steps import AnyStep
from rules.core.turn import AnySetting
from rules.notation.errors import RuleError

T = TypeVar("T")
Json = dict[str, Any]

FORMAT = 1
SHARED_STEPS: tuple[type[AnyStep], ...] = (
    *STEPS,
    EventChoice,
    EventRoll,
    EventOpen,
    Moment,
    SpeApproval,
    Submit,
    Review,
)


@cache
def _adapter(kind: type) -> TypeAdapter[Any]:
    return TypeAdapter(kind)


def to_json(value: object, **options: Any) -> Json:
    kind: type = type(value)
    data: Json = _adapter(kind).dump_python(value, mode="json", **options)
    return data


def from_json(kind: type[T], data: Json) -> T:
    hashable: type = kind
    value: T = _adapter(hashable).validate_python(data)
    return value


def dump(state: State) -> Json:
    queue = [{"step": step.stored_as or step.name, **to_json(step)} for step in state.queue]
    return {"format": FORMAT, **to_json(state, exclude={"queue"}), "queue": queue}


def load(data: Json, setting: AnySetting) -> State:
    if data["format"] > FORMAT:
        raise RuleError("This character was saved by a newer release of Chargen. Ask the operator to upgrade.")
    method = setting.method
    kinds = {kind.stored_as or kind.name: kind for kind in (*SHARED_STEPS, *method.steps)}
    queue = tuple(from_json(kinds[step["step"]], step) for step in data["queue"])
    state = method.follow_renames(from_json(method.state_type, {**data, "queue": queue}), setting.pack)
    return rows.follow_renames(state, setting.pack)
