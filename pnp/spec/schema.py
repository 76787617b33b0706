"""Option models as JSON Schema, described by the docstrings under their fields.

The schema is for editors, which read `12` as a number and `yes` as text, so it is looser than
loading is. It catches unknown keys and choices; loading catches the rest.
"""

import ast
import inspect
from collections.abc import Callable
from functools import cache
from itertools import pairwise
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin

from pydantic import BeforeValidator, PlainValidator
from pydantic.fields import FieldInfo

from pnp.spec.conditions import Lookup
from pnp.spec.deferred import type_of
from pnp.spec.options import Options
from pnp.spec.values import GridSize, Quantity, Size, Span

Schema = dict[str, Any]
SCALAR: Schema = {"type": ["string", "number", "boolean"]}
_VARYING: Schema = {"$ref": "#/$defs/Varying"}


class SchemaBuilder:
    def __init__(self, more: Callable[[type[Options]], Schema] = lambda _: {}) -> None:
        """`more` gives the keys that a model takes besides its fields."""
        self._more = more
        self.definitions: dict[str, Schema] = {}
        self._models: dict[str, type[Options]] = {}
        self.definitions["Varying"] = {
            "description": "What can stand for any value.",
            "anyOf": [
                {"description": "Removes a key of the spec that is extended.", "type": "null"},
                {"description": "A placeholder.", "type": "string", "pattern": r"\{\{.*\}\}"},
                {
                    "description": "A value for each number of players.",
                    "type": "object",
                    "minProperties": 1,
                    "propertyNames": {"pattern": "^[0-9]+ players?$"},
                },
                {**self.reference(Lookup), "required": ["column"], "type": "object"},
            ],
        }

    def reference(self, model: type[Options]) -> Schema:
        name = model.__name__
        if self._models.setdefault(name, model) is not model:
            name = model.__module__.rpartition(".")[2].title().replace("_", "") + name
        if name not in self.definitions:
            self.definitions[name] = {}
            self.definitions[name] = self.group(model)
        return {"$ref": f"#/$defs/{name}"}

    def group(self, model: type[Options], **given: Schema) -> Schema:
        """`given` has the schemas of fields whose type does not say what they take."""
        properties = {}
        checks = model.__pydantic_decorators__.field_validators.values()
        reshaped = {
            name for each in checks if each.info.mode != "after" for name in each.info.fields
        }
        for name, field in model.model_fields.items():
            typed = {} if name in reshaped else self._for_type(type_of(field), field.metadata)
            takes = given.get(name) or typed
            properties[field.alias or name] = {
                "description": _description(model, name),
                **_default(name, field),
                **({"anyOf": [takes, _VARYING]} if takes else {}),
            }
        properties |= self._more(model)
        if "colour" in properties:
            properties["color"] = {**properties["colour"], "description": "The same as colour."}
        return {
            "description": " ".join((model.__doc__ or "").split()),
            "type": "object",
            "properties": properties,
            "additionalProperties": False,
        }

    def _for_type(self, annotation: Any, metadata: Any = ()) -> Schema:
        origin, arguments = get_origin(annotation), get_args(annotation)
        if origin is Annotated:
            return self._for_type(arguments[0], arguments[1:])
        if origin in (Union, UnionType):
            choices = [each for each in arguments if each is not NoneType]
            return self._for_type(choices[0], metadata) if len(choices) == 1 else {}
        if origin is Literal:
            spellings = [*arguments, *(int(word) for word in arguments if word.isdigit())]
            return {"enum": spellings + ["center"] * ("centre" in arguments)}
        if annotation is bool:
            return {"enum": ["yes", "no", "on", "off", True, False]}
        is_group = (
            origin is None and isinstance(annotation, type) and issubclass(annotation, Options)
        )
        if is_group and any(isinstance(each, BeforeValidator) for each in metadata):
            return {"anyOf": [self.reference(annotation), SCALAR, {"type": "array"}]}  # a shorthand
        if any(isinstance(each, PlainValidator | BeforeValidator) for each in metadata):
            return SCALAR if annotation in (int, float, Size, GridSize, Span, Quantity) else {}
        if origin is dict:
            return self.mapping(self._for_type(arguments[1]))
        if origin is tuple:
            return {"type": "array", "items": self._for_type(arguments[0])}
        if is_group:
            return self.reference(annotation)
        return SCALAR if annotation is str else {}

    def mapping(self, values: Schema) -> Schema:
        """Names of the user's own, each with one of `values`."""
        return {"type": "object", "additionalProperties": {"anyOf": [values, _VARYING]}}


def _default(name: str, field: FieldInfo) -> Schema:
    """The default as a spec would write it."""
    value = field.default
    if field.is_required():
        return {"x-required": True}
    if isinstance(value, bool):
        return {"default": "yes" if value else "no"}
    if isinstance(value, Quantity):
        return {"default": f"{value.number}" + " per player" * value.per_player}
    if isinstance(value, Size):
        return {"default": f"{value.width:g}x{value.height:g}mm"}
    if isinstance(value, GridSize | Span):
        return {"default": str(value).replace("×", "x").replace("–", "-")}
    if field.annotation is float:
        return {"default": f"{value:g}{'pt' if name == 'font_size' else 'mm'}"}
    return {"default": value} if isinstance(value, int | str) and value != "" else {}


def _description(model: type[Options], name: str) -> str:
    for owner in model.__mro__:
        if issubclass(owner, Options) and (found := _docstrings(owner).get(name)):
            return found
    return ""


@cache
def _docstrings(owner: type[Options]) -> dict[str, str]:
    """Read from the source only when asked, which keeps the cost out of every other command."""
    [definition] = ast.parse(inspect.getsource(owner)).body
    assert isinstance(definition, ast.ClassDef)
    return {
        field.target.id: " ".join(str(below.value.value).split())
        for field, below in pairwise(definition.body)
        if isinstance(field, ast.AnnAssign) and isinstance(field.target, ast.Name)
        if isinstance(below, ast.Expr) and isinstance(below.value, ast.Constant)
    }
