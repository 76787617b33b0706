"""Validate part of a tree against an option model, and explain each failure in place."""

import re
from collections.abc import Callable, Mapping
from functools import cache
from types import UnionType
from typing import Any, Literal, Self, TypeVar, Union, get_args, get_origin

from pydantic import BaseModel, ConfigDict, ValidationError, model_validator
from pydantic_core import ErrorDetails

from pnp.origins import with_origin_of
from pnp.problems import InputError, Problem, excerpt, suggest
from pnp.spec.deferred import type_of
from pnp.spec.placeholders import comparable
from pnp.spec.tree import KeyPath, Tree, is_box

# Each checks one kind of name, and raises ValueError with a suggestion if it is unknown.
Vocabularies = Mapping[str, Callable[[str], object]]


class Options(BaseModel):
    """Frozen options whose keys are written with hyphens."""

    model_config = ConfigDict(
        frozen=True,
        extra="forbid",
        alias_generator=lambda name: name.rstrip("_").replace("_", "-"),
        defer_build=True,
    )

    @model_validator(mode="wrap")
    @classmethod
    def _from_written(cls, data: Any, validate: Callable[[Any], Self]) -> Self:
        """Accepts choices in any case, and gives texts back the origins that pydantic strips."""
        if not isinstance(data, dict):
            return validate(data)
        choices = (key for key in _choice_keys(cls) if isinstance(data.get(key), str))
        normalised = {key: comparable(data[key]).replace("center", "centre") for key in choices}
        options = validate(data | normalised)
        fields = options.__dict__
        for name in options.model_fields_set.difference(_choice_keys(cls)):
            fields[name] = _with_origins(fields[name], data.get(name.rstrip("_").replace("_", "-")))
        return options


def _with_origins(value: Any, written: Any) -> Any:
    if type(value) is str:
        return with_origin_of(written, value)
    if type(value) is dict and isinstance(written, dict):
        keys = {key: key for key in written}
        return {
            keys.get(key, key): _with_origins(item, written.get(key)) for key, item in value.items()
        }
    if type(value) is tuple and isinstance(written, list) and len(value) == len(written):
        return tuple(map(_with_origins, value, written))
    return value


@cache
def _choice_keys(model: type[Options]) -> list[str]:
    def is_choice(annotation: Any) -> bool:
        origin = get_origin(annotation)
        either = origin in (Union, UnionType)
        return origin is Literal or (either and any(map(is_choice, get_args(annotation))))

    return [f.alias or name for name, f in model.model_fields.items() if is_choice(f.annotation)]


#: Each fault costs a search for a suggestion, so only this many are reported.
MAX_ERRORS = 100

Model = TypeVar("Model", bound=Options)

_EXPECTED = {
    "string_type": "text. If it starts with a bracket or holds ': ', put it in quotes",
    "dict_type": "keys with values, indented below it",
    "model_type": "keys with values, indented below it",
    "tuple_type": "a list: one item a line, each starting with '- '",
}


def validate(
    model: type[Model], tree: Tree, path: KeyPath = (), vocabularies: Vocabularies | None = None
) -> Model | None:
    """The options at `path`, or None with the reasons added to `tree.problems`."""
    try:
        return model.model_validate(tree.get(*path), context=vocabularies)
    except ValidationError as error:
        tree.problems += [explain(d, model, tree, path) for d in error.errors()[:MAX_ERRORS]]
        return None


def require(model: type[Model], tree: Tree, vocabularies: Vocabularies | None = None) -> Model:
    """A whole tree as options, or an error with everything that is wrong with it."""
    options = validate(model, tree, (), vocabularies)
    if options is None or tree.problems:
        raise InputError(*tree.problems)
    return options


def dotted(path: KeyPath) -> str:
    return ".".join(str(step + 1) if isinstance(step, int) else step for step in path)


def explain(error: ErrorDetails, model: type[Options], tree: Tree, base: KeyPath) -> Problem:
    inner = tuple(step for step in error["loc"] if step != "[key]")
    path = (*base, *inner)
    owner = dotted(path[:-1]) or "The top level"
    if error["type"] == "extra_forbidden":
        keys = _keys_at(model, inner[:-1])
        # These two are gone before validation, so no model has them.
        keys += ["style"] if is_box(path[:-1]) else ["face"] if "boxes" in keys else []
        mend = suggest(str(path[-1]), keys)
        if error["input"] == "" and _shares_its_line(tree, path):
            mend = "If it belongs to the text before the comma, put that text in quotes."
        return Problem("key", f"{owner} has no key '{path[-1]}'.", mend, tree.key_place(*path))
    if error["type"] == "missing":
        mend = f"Add a line '{path[-1]}: ...'."
        return Problem("missing", f"{owner} needs '{path[-1]}'.", mend, tree.key_place(*path))
    context = error.get("ctx", {})
    if error["type"] == "literal_error":
        given, choices = str(error["input"]), re.findall(r"'([^']*)'", context["expected"])
        reason = f"{excerpt(given)} is not a choice here. {suggest(given, choices)}"
    elif error["type"] in _EXPECTED:
        reason = f"This takes {_EXPECTED[error['type']]}."
    else:
        reason = str(context.get("error") or error["msg"] + ".")
    return Problem("value", f"{dotted(path)}: {reason}" if path else reason, "", tree.place(*path))


def _shares_its_line(tree: Tree, path: KeyPath) -> bool:
    """Whether a key shares its line with another, as after an unquoted comma inside { }."""
    line = tree.key_place(*path).line
    others = (key for key in tree.get(*path[:-1]) or () if key != path[-1])
    return line is not None and any(tree.key_place(*path[:-1], k).line == line for k in others)


def _keys_at(model: type[Options], path: KeyPath) -> list[str]:
    """The keys allowed at `path` inside `model`; positions and users' names are skipped."""
    for step in path:
        for field in model.model_fields.values():
            if field.alias == step and (inner := _options_in(type_of(field))):
                model = inner
                break
    return [field.alias or name for name, field in model.model_fields.items()]


def _options_in(annotation: Any) -> type[Options] | None:
    for argument in get_args(annotation):
        if found := _options_in(argument):
            return found
    plain_class = isinstance(annotation, type) and not get_args(annotation)
    return annotation if plain_class and issubclass(annotation, Options) else None
