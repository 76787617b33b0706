"""Take out what a browser would not show, so that nothing in it can be at fault."""

from collections.abc import Iterable
from xml.etree.ElementTree import Element

from pnp.art.svg_tree import DEFINITIONS, XHTML, by_id, lose, references, remove

_LANGUAGE = "en"
_NOT_DRAWN = ("style", "script", "title", "desc", "metadata", "color-profile")
_BROWSER_EXTENSIONS = {XHTML.strip("{}"), "http://www.w3.org/1998/Math/MathML"}


def settle_conditions(root: Element) -> None:
    """Keep one branch of each <switch>, and drop editors' own data."""
    for parent in list(root.iter()):
        if not len(parent):
            continue
        unwanted = {child for child in parent if _is_data(child)}
        drawn = [child for child in parent if child not in unwanted]
        failing = [child for child in drawn if not _meets_conditions(child)]
        if parent.tag == "switch":
            parent.tag = "g"
            chosen = next((child for child in drawn if _meets_conditions(child)), None)
            # draw.io may add a picture of each label, which has the designer's own font.
            if [child.tag for child in drawn] == ["foreignObject", "image"]:
                chosen = drawn[1] if drawn[1].get("href", "").startswith("data:") else chosen
            for child in drawn:
                if child is not chosen:
                    child.set("display", "none")
        for child in failing:
            if child.get("display") != "none" and child.get("systemLanguage"):
                lose(parent, f"content for the language '{child.get('systemLanguage')}' only")
            child.set("display", "none")
        for child in drawn:
            for name in ("systemLanguage", "requiredExtensions", "requiredFeatures"):
                child.attrib.pop(name, None)
        if unwanted:
            remove(parent, unwanted)


def _is_data(element: Element) -> bool:
    tag = element.tag.removeprefix(XHTML)
    return tag in _NOT_DRAWN or tag[0] == "{"


def _meets_conditions(element: Element) -> bool:
    """Browsers no longer test `requiredFeatures`."""
    languages, extensions = element.get("systemLanguage"), element.get("requiredExtensions")
    if languages is not None:
        spoken = (each.strip().lower().partition("-")[0] for each in languages.split(","))
        if _LANGUAGE not in spoken:
            return False
    return extensions is None or set(extensions.split() or [""]) <= _BROWSER_EXTENSIONS


def drop_hidden(root: Element) -> None:
    """A hidden layer may hold a gradient or a shape that a visible one uses, and that stays."""
    if not any("visibility" in each.attrib or _is_hidden(each, "visible") for each in root.iter()):
        return
    ids = by_id(root)
    shown, hidden = _reach([root], ids, into_hidden=False)
    dead = _reach(hidden, ids, into_hidden=True)[0] - shown

    def prune(element: Element) -> bool:
        """Whether anything in it is needed."""
        if unwanted := {child for child in element if not prune(child)}:
            remove(element, unwanted)
        if element in dead:
            element.attrib = {k: v for k, v in element.items() if k != "href" and "url(" not in v}
            return len(element) > 0
        return True

    prune(root)


def _is_hidden(element: Element, visibility: str) -> bool:
    if element.tag in DEFINITIONS or element.tag == "stop":
        return False
    if element.tag in ("image", "foreignObject") and visibility in ("hidden", "collapse"):
        return True
    clear = element.tag in ("g", "image") and element.get("opacity") == "0"
    return clear or element.get("display") == "none"


def _reach(
    starts: Iterable[Element], ids: dict[str, Element], into_hidden: bool
) -> tuple[set[Element], list[Element]]:
    """What these elements hold or refer to, and the hidden elements where the search stopped."""
    seen: set[tuple[Element, str]] = set()
    hidden = []
    waiting = [(element, "visible") for element in starts]
    while waiting:
        element, visibility = waiting.pop()
        visibility = element.get("visibility", "inherit").replace("inherit", visibility)
        if not into_hidden and _is_hidden(element, visibility):
            hidden.append(element)
        elif (element, visibility) not in seen:
            seen.add((element, visibility))
            waiting += [(c, visibility) for c in element if into_hidden or c.tag not in DEFINITIONS]
            inherited = visibility if element.tag == "use" else "visible"
            waiting += [(target, inherited) for _, target in references(element, ids)]
    return {element for element, _ in seen}, hidden
