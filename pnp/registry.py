"""Named plug-ins, each imported only when a spec uses it."""

from collections.abc import Iterator, Mapping
from importlib import import_module
from typing import TypeVar

Item = TypeVar("Item")


class Registry(Mapping[str, Item]):
    """Maps a name to `module:attribute` within a package."""

    def __init__(self, package: str, locations: dict[str, str]) -> None:
        self._package = package
        self._locations = locations

    def __getitem__(self, name: str) -> Item:
        module, _, attribute = self._locations[name].partition(":")
        entry: Item = getattr(import_module(f"{self._package}.{module}"), attribute)
        return entry

    def __contains__(self, name: object) -> bool:
        return name in self._locations

    def __iter__(self) -> Iterator[str]:
        return iter(self._locations)

    def __len__(self) -> int:
        return len(self._locations)
