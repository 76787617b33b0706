"""Validates a part, with each row of its table if it has one."""

from collections.abc import Mapping

from pnp.game.part_reading.row_checks import RowChecks
from pnp.game.part_reading.rows import chosen_rows, read_rows
from pnp.game.part_reading.written_part import WrittenPart
from pnp.parts.part import CountedPart, Part
from pnp.spec.folders import Folders
from pnp.spec.options import validate


def read_part(written: WrittenPart, folders: Folders, values: Mapping[str, str]) -> Part | None:
    """Faults go to the tree's problems, and warnings to `written.warnings`."""
    takes_rows = issubclass(written.kind, CountedPart)
    if not (takes_rows and "data" in written.options):
        needing = [(key,) for key in ("sheet", "where", "unless") if key in written.options]
        for path in [*needing, *(path for path, _ in written.lookups.values())]:
            mend = "Add 'data', with a table." if takes_rows else "This kind of part has none."
            written.fault("value", path, "This needs rows.", mend)
        if written.has_faults:
            return None
        written.check_names((), values)
        return validate(written.kind, written.tree, written.path, written.known)
    table = read_rows(written, folders)
    if table is not None:
        written.check_names(table.columns, values)
    checks = RowChecks(written)
    if table is None or written.has_faults:
        checks.as_written()
        return None
    return checks.part_with(chosen_rows(written, table, values))
