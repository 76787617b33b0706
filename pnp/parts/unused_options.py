"""Finds options that were written but change nothing, because another option makes them moot."""

from collections.abc import Iterator

from pnp.spec.options import Options
from pnp.spec.tree import KeyPath

#: For each option that would change nothing, by its key: words that follow "It does nothing".
#: With no words, an outer group says that an inner one's option is of use after all.
Unused = dict[str, str]


class PartOptions(Options):
    """A part, or a group of options within one."""

    def unused(self) -> Unused:
        """The options that these others make moot, whether they were written or not."""
        return {}


def unused_if(is_moot: object, keys: str, reason: str) -> Unused:
    """`keys` are separated by spaces."""
    return dict.fromkeys(keys.split(), reason) if is_moot else {}


def written_in_vain(options: PartOptions, unused: Unused) -> Iterator[tuple[KeyPath, str]]:
    """The path and reason of each unused option that was written, here or further in."""
    for name, field in type(options).model_fields.items():
        key, value = field.alias or name, getattr(options, name)
        if name not in options.model_fields_set:
            continue
        if unused.get(key):
            yield (key,), unused[key]
            continue
        inside: list[tuple[KeyPath, object]] = [((key,), value)]
        if isinstance(value, dict | tuple) and key != "data":
            items = value.items() if isinstance(value, dict) else enumerate(value)
            inside = [((key, step), item) for step, item in items]
        for path, inner in inside:
            if isinstance(inner, PartOptions):
                prefix = f"{'.'.join(map(str, path))}."
                outer = {
                    k.removeprefix(prefix): v for k, v in unused.items() if k.startswith(prefix)
                }
                for rest, reason in written_in_vain(inner, inner.unused() | outer):
                    yield (*path, *rest), reason
