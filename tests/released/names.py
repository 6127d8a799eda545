"""A release's public names, routes and flags as lines of text, and whether today's code still honours each line."""

import ast
import inspect
import pkgutil
from functools import reduce
from importlib import import_module
from pathlib import Path

from django.core.management import load_command_class
from django.urls import URLResolver, get_resolver

PACKAGES = ("rules", "campaigns", "packs", "characters", "points", "events", "chargen_site")
# What Django itself reads, and no program imports.
VERBS = ("get", "post", "put", "patch", "delete")
Kind = inspect.Parameter


def names_in(module_name):
    """Such as `rules.engine:advance(state, answer, dice, setting)`. An argument with a default ends in `=`."""
    module = import_module(module_name)
    yield f"{module_name}:"
    for node in ast.parse(Path(module.__file__).read_bytes()).body:
        for name in _defined_by(node):
            yield line_for(module_name, name)
            for member in node.body if isinstance(node, ast.ClassDef) else ():
                yield from (line_for(module_name, f"{name}.{inner}") for inner in _defined_by(member))


def _defined_by(node):
    match node:
        case ast.FunctionDef(name=name) | ast.AsyncFunctionDef(name=name) | ast.ClassDef(name=name):
            names = [name]
        case ast.AnnAssign(target=ast.Name(id=name)):
            names = [name]
        case ast.Assign(targets=targets):
            names = [
                part.id
                for target in targets
                for part in (target.elts if isinstance(target, ast.Tuple) else [target])
                if isinstance(part, ast.Name)
            ]
        case ast.ImportFrom(names=aliases):
            names = [alias.name for alias in aliases if alias.name == alias.asname]
        case _:
            names = []
    return [name for name in names if not name.startswith("_") and name != "Meta"]


def line_for(module_name, name):
    signature = _signature(_find(module_name, name))
    return f"{module_name}:{name}{'' if signature is None else _spelt(signature)}"


def _find(module_name, name):
    return reduce(_member, filter(None, name.split(".")), import_module(module_name))


def _member(holder, name):
    """Forms, serializers, pydantic models and dataclasses keep their fields out of the class's attributes."""
    if inspect.isclass(holder):
        declared = [getattr(holder, key, ()) for key in ("base_fields", "_declared_fields")]
        annotated = [inspect.get_annotations(parent) for parent in holder.__mro__]
        if not hasattr(holder, name) and any(name in fields for fields in (*declared, *annotated)):
            return None
    return getattr(holder, name)


def _signature(thing):
    """Only of Chargen's own functions and constructors: a library's may change with its version."""
    function = thing.__init__ if inspect.isclass(thing) else thing
    is_ours = (getattr(function, "__module__", None) or "").partition(".")[0] in PACKAGES
    return inspect.signature(thing) if is_ours and inspect.isroutine(inspect.unwrap(function)) else None


def _spelt(signature):
    bare = [
        argument.replace(annotation=Kind.empty, default=Kind.empty if argument.default is Kind.empty else None)
        for argument in signature.parameters.values()
    ]
    return str(inspect.Signature(bare)).replace("=None", "=")


def routes(patterns=None, prefix=""):
    """Such as `route api/v1/dice/ get` and `route account/ account`: each verb of the API, and each page's name."""
    for pattern in get_resolver().url_patterns if patterns is None else patterns:
        path = f"{prefix}{pattern.pattern}"
        if isinstance(pattern, URLResolver):
            yield from routes(pattern.url_patterns, path) if path != "admin/" else [f"route {path}"]
        else:
            view = getattr(pattern.callback, "cls", None)
            uses = [*filter(None, [pattern.name]), *(verb for verb in VERBS if hasattr(view, verb))]
            yield from (f"route {path} {use}" for use in uses)


def flags():
    """Such as `command serve --port`."""
    for command in pkgutil.iter_modules(import_module("chargen_site.management.commands").__path__):
        yield f"command {command.name}"
        for action in load_command_class("chargen_site", command.name).create_parser("chargen", command.name)._actions:
            yield from (f"command {command.name} {flag}" for flag in action.option_strings or [action.dest])


def fault_in(line):
    """What a program written against this line of a release would now trip on, or None."""
    module_name, _, rest = line.partition(":")
    name, bracket, arguments = rest.partition("(")
    try:
        thing = _find(module_name, name)
    except (ImportError, AttributeError) as error:
        return str(error)
    return _fault_in_calls(inspect.signature(thing), arguments[:-1]) if bracket else None


def _fault_in_calls(signature, arguments):
    """Calls it in every way that the release allowed: with the least, with the most, by position and by name."""
    released = [word.strip() for word in arguments.split(",") if word.strip()]
    first_keyword = next((place for place, word in enumerate(released) if word.startswith("*")), len(released))
    positional = [word.rstrip("=") for word in released[:first_keyword]]
    named = [word for word in released if not word.startswith("*")]
    open_ended = {"*": Kind.VAR_POSITIONAL, "**": Kind.VAR_KEYWORD}
    kinds = {argument.kind for argument in signature.parameters.values()}
    for word in released:
        stars = word[: len(word) - len(word.lstrip("*"))]
        if stars and word != stars and open_ended[stars] not in kinds:
            return f"{word} is gone"
    if list(signature.parameters)[: len(positional)] != positional:
        return f"its arguments are now {_spelt(signature)}"
    try:
        signature.bind(*positional, **{word.rstrip("="): None for word in named[len(positional) :]})
        signature.bind(**{word: None for word in named if not word.endswith("=")})
    except TypeError as error:
        return str(error)
    return None
