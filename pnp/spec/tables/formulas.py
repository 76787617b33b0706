"""What a spreadsheet leaves in a cell when its formula gives no value."""

import re

NO_RESULT = "#NO-RESULT!"
#: Stands for a number whose format cannot be followed.
NO_FORMAT = "#NO-FORMAT!"
_FAILED = re.compile(r"#(N/A|NAME\?|(REF|VALUE|DIV/0|NUM|NULL|SPILL|CALC|ERROR)!)|Err:5\d\d")


def formula_fault(cell: str) -> str:
    """The message and mend for a cell whose formula failed; blank for any other cell."""
    if cell == NO_RESULT:
        return "This formula has no stored result. Open the file in a spreadsheet, and save it."
    if cell == NO_FORMAT:
        return (
            "pnp cannot tell how this cell's format shows it. "
            "Give it another format, or save the file as .ods or CSV, which keep what is shown."
        )
    if _FAILED.fullmatch(cell):
        return f"Its formula gives {cell}. Mend it. If it is text, type an apostrophe before it."
    return ""
