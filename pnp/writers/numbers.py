"""Numbers as short, repeatable text."""


def number(value: float, places: int = 3) -> str:
    text = f"{value:.{places}f}".rstrip("0").rstrip(".")
    return "0" if text == "-0" else text


def numbers(values: tuple[float, ...], places: int = 3) -> str:
    return " ".join([number(value, places) for value in values])
