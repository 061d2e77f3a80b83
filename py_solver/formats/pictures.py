"""Draws a position in characters, or as SVG."""

from ..core.puzzle import State
from ..families import family_of
from ..notation.pictures import Canvas, Line, Span
from ..notation.text import printable


def text_picture(state: State) -> list[Line]:
    lines = family_of(state.puzzle).draw_text(state.puzzle, state.placed, state.crosses)
    return [[_printable(span) for span in line] for line in lines]


def _printable(span: Span) -> Span:
    return span if span.text.isprintable() else span._replace(text=printable(span.text))


def plain_picture(state: State) -> str:
    return "\n".join("".join(span.text for span in line).rstrip() for line in text_picture(state))


def svg_picture(state: State, title: str = "") -> str:
    canvas, family = Canvas(), family_of(state.puzzle)
    family.draw_svg(canvas, state.puzzle, state.placed, state.crosses)
    family.draw_pieces_left(canvas, state.puzzle, state.placed)
    return canvas.document(title)
