"""A setup's routes in words, for the first page of a puzzle book."""

from collections.abc import Iterator

from pnp.mechanisms.placement.figures.board_plan import BoardPlan, spoken
from pnp.mechanisms.placement.goals import Goals
from pnp.mechanisms.placement.pieces import SiteGroup
from pnp.mechanisms.placement.routes import RouteRule
from pnp.origins import join_texts


def instructions(plan: BoardPlan, goals: Goals) -> str:
    """A line for each route, and one for what is in the way. Empty if there are no routes."""
    words, lines = plan.context.words, []
    for route in goals.routes:
        text = join_texts(" ", list(_sentences(plan, route)))
        named = words("placement.route", name=spoken(route.name), text=text)
        lines.append(named if goals.routes[1:] else text)
    obstacles = [words("placement.walls")] if plan.pieces.walls.types else []
    if blocked := _called(plan, goals.blocked, "or"):
        obstacles.append(words("placement.blocked", blocked=blocked))
    return join_texts("\n", [*lines, join_texts(" ", obstacles)]) if lines else ""


def _sentences(plan: BoardPlan, route: RouteRule) -> Iterator[str]:
    words, starts = plan.context.words, route.starts
    count = starts.fixed.bit_count() + sum(plan.pieces.types[t].stock for t in starts.types)
    start, end = _called(plan, starts, "and"), _called(plan, route.ends, "or")
    yield words("placement.aim", count=count, start=start, end=end)
    step = "placement.step-on-map" if plan.pieces.board.is_map else "placement.step"
    yield words("placement.slide" if route.slides else step)
    if via := _called(plan, route.via, "and"):
        yield words("placement.via", via=via)
    for doors, keys in route.locks:
        yield words(
            "placement.lock", doors=_called(plan, doors, "or"), keys=_called(plan, keys, "or")
        )


def _called(plan: BoardPlan, sites: SiteGroup, joiner: str) -> str:
    """A group by the names that the key and the map print; a spec's own groups are on neither."""
    words, board, names, left = plan.context.words, plan.pieces.board, [], sites.fixed
    for part in plan.pieces.parts:
        own = [index for index in part.types if index in sites.types and not part.is_wall]
        if len(own) == len(part.types):
            names.append(plan.context.parts[part.key].name or part.key.replace("-", " "))
        else:
            names += map(plan.name, own)
    areas = {words("placement.rim"): board.rim}
    areas |= {name.replace("-", " "): board.mask(at) for name, at in plan.marked_regions.items()}
    for name, mask in areas.items():
        if mask & left and not mask & ~sites.fixed:
            names.append(name)
            left &= ~mask
    called = [*(words("placement.the", name=name) for name in names), *board.named(left)]
    phrases = [join_texts(", ", called[:-1]), *called[-1:]]
    return join_texts(f" {words(f'placement.{joiner}')} ", phrases)
