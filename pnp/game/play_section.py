"""Reads a spec's `play` section, and binds its engine.

Nothing printed depends on it, so it is read only when asked for. A spec that extends another
therefore builds even where the rules that it inherits no longer suit its board.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from pnp.layouts.setup import SetupContext
from pnp.problems import InputError, Place, Problem, excerpt, suggest
from pnp.spec.options import validate
from pnp.spec.resolve import resolve
from pnp.spec.source_map import SourceMap
from pnp.spec.tree import Tree

if TYPE_CHECKING:
    from pnp.engines.engine import Engine
    from pnp.layouts.judge import Judge


@dataclass(frozen=True)
class PlaySection:
    #: Holds the `play` key alone, unresolved; or nothing.
    tree: Tree
    values: Mapping[str, str]

    @classmethod
    def taken_from(cls, tree: Tree, values: Mapping[str, str]) -> "PlaySection":
        data = {"play": tree.data["play"]} if "play" in tree.data else {}
        tree.data = {key: value for key, value in tree.data.items() if key != "play"}
        return cls(Tree(data, tree.start, tree.values, tree.keys), values)

    @property
    def is_written(self) -> bool:
        return bool(self.tree.data)

    @property
    def variants(self) -> tuple[str, ...]:
        named = self.tree.get("play", "variants")
        return tuple(map(str, named)) if isinstance(named, dict) else ()

    def engine(
        self,
        engines: "Mapping[str, type[Engine[Any]]]",
        context: SetupContext,
        judge: "Judge[Any]",
        variants: Sequence[str] = (),
    ) -> "Engine[Any]":
        """`engines` are those of the setup's mechanism. Raises InputError with every fault."""
        tree = self.tree.copy()
        resolve(tree, context.players, self.values)
        name = str(tree.get("play", "engine") or "").lower()
        if name not in engines:
            message = f"play: this setup has no engine {excerpt(name)}."
            message = message if name else "play needs 'engine'."
            place = tree.place("play", "engine")
            raise InputError(Problem("value", message, suggest(name, engines), place))
        model = engines[name].options_model
        options = validate(model, tree, ("play",))
        if options is not None and variants:
            for variant in variants:
                self._apply(tree, variant)
            options = validate(model, tree, ("play",))
        if options is None or tree.problems:
            raise InputError(*tree.problems)
        try:
            return engines[name](options, context, judge)
        except InputError as error:
            raise InputError(*map(SourceMap.of(tree).locate, error.problems)) from None

    def _apply(self, tree: Tree, variant: str) -> None:
        if variant not in self.variants:
            mend = suggest(variant, self.variants) or "The spec lists none under play.variants."
            message = f"There is no variant {excerpt(variant)}."
            raise InputError(Problem("usage", message, mend, Place("--variant")))
        written = ("play", "variants", variant)
        for key, value in tree.get(*written).items():
            if key in ("engine", "variants"):
                message = f"A variant cannot change '{key}'."
                tree.report("key", (*written, key), message, "Remove this line.")
                continue
            tree.data["play"][key] = value
            for places in (tree.keys, tree.values):
                moved = {p[3:]: at for p, at in places.items() if p[:4] == (*written, key)}
                places.update({("play", *path): at for path, at in moved.items()})
