"""Answers the page's request for a booklet."""

from collections.abc import Iterator

from ..booklet.contents import Entry, Words, solved_in_order
from ..booklet.document import Booklet, document
from ..booklet.style import CSS
from ..engine.jobs import Deadline
from ..formats.json_form import position_from_json
from . import file_messages


def answers(request: file_messages.BookletRequest) -> Iterator[file_messages.Booklet]:
    entries = [*map(_entry, request["entries"])]
    for done in solved_in_order(entries, Deadline()):
        if isinstance(done, float):
            yield {"progress": done, "html": None, "css": ""}
        else:
            words = Words(**request["words"])
            booklet = Booklet(request["title"], done, request["per_page"], request["colour"], words)
            yield {"progress": 1, "html": document(booklet), "css": CSS}


def _entry(data: file_messages.BookletEntry) -> Entry:
    return Entry(
        position_from_json(data["position"]),
        data["kind"],
        data["rules"],
        data["title"],
        data.get("level"),
        data.get("letters", {}),
        data.get("qr", ()),
    )
