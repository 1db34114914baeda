"""Keeping different names different, in the Atari's few letters and in little room."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence

from gemyahoo.gem.vdi.charset import to_atari

_LONGEST_ENDING = 3


def told_apart(names: Sequence[str], look: Callable[[str], Hashable] = to_atari) -> list[str]:
    """The names, with a number after those that differ but would look alike.

    >>> told_apart(["Lukasz", "Ann", "Łukasz", "Ann"])
    ['Lukasz (1)', 'Ann', 'Łukasz (2)', 'Ann']
    """
    shown = {name: name for name in names}
    while groups := _look_alikes({name: look(text) for name, text in shown.items()}):
        shown |= {name: f"{shown[name]} ({n})" for group in groups for n, name in enumerate(group, 1)}
    return [shown[name] for name in names]


def cut(text: str, fits: Callable[[str], bool], ending: str = "") -> str:
    """As much of the text as fits, with a dot and the `ending` after it if that is not all."""
    text = to_atari(text)
    if fits(text):
        return text
    while text and not fits(f"{text}.{ending}"):
        text = text[:-1].rstrip()
    return text and f"{text}.{ending}"


def cut_apart(names: Iterable[str], fits: Callable[[str], bool]) -> dict[str, str]:
    """Each name cut to fit. Those that would then look alike keep their last letters, or get a number.

    >>> cut_apart(["Alexander", "Alexandra", "Bob"], lambda text: len(text) <= 6)
    {'Alexander': 'Alex.r', 'Alexandra': 'Alex.a', 'Bob': 'Bob'}
    """
    distinct = sorted(set(names))
    whole = dict(zip(distinct, map(to_atari, told_apart(distinct)), strict=True))
    shown = {name: cut(text, fits) for name, text in whole.items()}
    for group in _look_alikes(shown):
        for length in range(1, _LONGEST_ENDING + 1):
            tried = shown | {
                name: cut(whole[name], fits, whole[name].rstrip(")")[-length:]) for name in group
            }
            if all(tried[name] and list(tried.values()).count(tried[name]) == 1 for name in group):
                shown = tried
                break
        else:
            numbers = {name: str(distinct.index(name) + 1) for name in group}
            shown |= {name: cut(whole[name], fits, number) or number for name, number in numbers.items()}
    # Someone may be called just what another has been cut to.
    return {name: str(n) for n, name in enumerate(distinct, 1)} if _look_alikes(shown) else shown


def _look_alikes(looks: Mapping[str, Hashable]) -> list[list[str]]:
    """Sorted, so that a name gets the same number in every list that has the same rivals."""
    groups = defaultdict(list)
    for name in sorted(looks):
        groups[looks[name]].append(name)
    return [group for group in groups.values() if len(group) > 1]
