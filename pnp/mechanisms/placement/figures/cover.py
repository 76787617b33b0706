"""The first setup, seen from a chair: the printed pieces, set out on the printed board."""

from pnp.drawing.passes import bounds
from pnp.drawing.scene import Node, group
from pnp.drawing.shapes import rectangle
from pnp.drawing.solid import Camera
from pnp.figures.contents import Contents
from pnp.figures.tabletop import Standing, in_own_lengths, set_out, underside
from pnp.layouts.layout import Layout
from pnp.mechanisms.placement.figures.board_plan import BoardPlan
from pnp.mechanisms.placement.judge import PlacementJudge
from pnp.mechanisms.placement.pieces import stacks

_CAMERA = Camera(yaw=20, pitch=40)
_FACING_US = -8.0


def cover_picture(layout: Layout, contents: Contents) -> Node:
    context, judge = contents.context, contents.needed_judge(PlacementJudge, "placement")
    plan, standing = BoardPlan(context, judge.pieces), []
    for site, types in stacks(judge.state(layout)).items():
        for piece in filter(None, (plan.samples[index] for index in types)):
            is_wall = site in judge.board.edge
            turn = -90 * plan.is_upright(site) if is_wall else _FACING_US * bool(piece.net)
            standing.append(Standing(piece, plan.centre(site), turn))
    board = in_own_lengths(plan.whole, plan.board, _CAMERA)
    edge = underside(plan.extent, 3, _CAMERA, context.theme)
    scene = group([edge, board, *set_out(standing, _CAMERA)])
    # A cover crops its picture a little, and a piece may stand in the farthest corner.
    extent = bounds(scene) or plan.whole.box
    return group([scene], rectangle(extent.inset(0, -extent.height * 0.05)))
