"""An option whose model is imported and built only if a spec uses it."""

from collections.abc import Callable
from functools import cached_property
from typing import Any

from pydantic import TypeAdapter
from pydantic.fields import FieldInfo
from pydantic_core import CoreSchema, core_schema


class Deferred:
    """Goes in an `Annotated`. `load` gives the option's real type."""

    def __init__(self, load: Callable[[], Any]) -> None:
        self.load = load

    @cached_property
    def _adapter(self) -> TypeAdapter[Any]:
        return TypeAdapter(self.load())

    def __get_pydantic_core_schema__(self, source: Any, handler: Any) -> CoreSchema:
        return core_schema.with_info_plain_validator_function(
            lambda value, info: self._adapter.validate_python(value, context=info.context),
            json_schema_input_schema=core_schema.any_schema(),
        )


def type_of(field: FieldInfo) -> Any:
    """A field's annotation, or the real one if it is deferred."""
    deferred = (each.load() for each in field.metadata if isinstance(each, Deferred))
    return next(deferred, field.annotation)
