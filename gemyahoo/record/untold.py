"""The notices that one run leaves for the next, which may speak another language."""

import re

from gemyahoo.language import Phrase
from gemyahoo.rules import fields
from gemyahoo.rules.fields import Json

_PLACE = re.compile(r"\{(\w+)(?:!r)?\}")


def untold_record(lines: list[str]) -> Json:
    """`notices` are English, and all that earlier releases read; `phrases` are the same, taken apart."""
    return {"notices": lines, "phrases": list(map(_taken_apart, lines))}


def read_untold(found: Json) -> list[str]:
    """A notice that none of the phrases spells stays English. Raises `BadRecord`."""
    lines = [fields.text(line, '"notices"') for line in fields.items(found.get("notices"), '"notices"')]
    try:
        phrases = {phrase: phrase for phrase in map(_put_together, found["phrases"])}
    except (LookupError, TypeError, AttributeError):
        return lines
    return [phrases.get(line, line) for line in lines]


def _taken_apart(value: object) -> Json | str:
    if not isinstance(value, Phrase) or value.counted:
        return str(value)
    arguments = {name: _taken_apart(each) for name, each in value.arguments.items()}
    return {"text": value.text, "context": value.context, "arguments": arguments}


def _put_together(value: Json | str) -> str:
    if isinstance(value, str):
        return value
    # A text out of a file may do no more than name its arguments.
    if re.search("[{}]", _PLACE.sub("", value["text"])) and value["arguments"]:
        return ""
    arguments = {name: _put_together(each) for name, each in value["arguments"].items()}
    return Phrase.within(str(value["context"]), value["text"], **arguments)
