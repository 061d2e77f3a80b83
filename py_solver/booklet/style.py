"""A booklet's measures, in millimetres, and its style sheet."""

from .layout import Size

PAGE = Size(180, 243)  # what both A4 and Letter have between their margins, above the footer
GUTTER, CAPTION, HEADING = 7, 9, 14
TITLE_LINE, RULES_LINE = 11, 5
COLUMNS_AND_ROWS = {1: (1, 1), 2: (1, 2), 3: (1, 3), 4: (2, 2), 5: (2, 3), 6: (2, 3)}
ANSWER_GUTTER, ANSWER_CAPTION = 4, 6

_GRIDS = "".join(
    f".columns-{n} {{ grid-template-columns: repeat({n}, minmax(0, 1fr)) }}\n"
    f".rows-{n} {{ grid-template-rows: repeat({n}, minmax(0, 1fr)) }}\n"
    for n in range(1, 6)
)
# The empty margin boxes keep the browser's own date and address off the paper.
CSS = f"""
@page {{ margin: 13mm; @top-center {{ content: "" }} @bottom-center {{ content: "" }} }}
* {{ box-sizing: border-box; margin: 0 }}
body {{ color: #000; font: 10pt/{RULES_LINE}mm system-ui, sans-serif; overflow-wrap: anywhere }}
.page {{ width: {PAGE.width}mm; margin: auto; break-inside: avoid }}
.page + .page {{ break-before: page }}
main {{ height: {PAGE.height}mm; display: flex; flex-direction: column }}
.cover main {{ height: auto; min-height: {PAGE.height}mm }}
footer {{ display: flex; gap: 8mm; justify-content: space-between; padding-top: 3mm }}
footer, .answer small {{ font-size: 8pt }}
h1 {{ font-size: 24pt; line-height: {TITLE_LINE}mm; border-bottom: .7mm solid; margin-bottom: 3mm }}
h2 {{ font-size: 18pt; line-height: 9mm; border-bottom: .7mm solid; margin-bottom: 4mm }}
header {{ margin-bottom: 5mm }}
header p {{ margin-top: 1mm }}
header b {{ margin-right: 1.5mm }}
.grid {{ flex: 1; min-height: 0; display: grid; gap: {GUTTER}mm }}
.answers {{ gap: {ANSWER_GUTTER}mm }}
{_GRIDS}
figure {{ display: flex; flex-direction: column; align-items: center; min-height: 0 }}
figure svg {{ flex: 0 1 auto; min-height: 0; overflow: visible }}
figcaption {{ flex: none; align-self: stretch; display: flex; gap: 2.5mm; align-items: baseline }}
figcaption, footer {{ white-space: nowrap }}
.title {{ flex: 1; overflow: hidden; text-overflow: ellipsis }}
.puzzle figcaption {{ height: {CAPTION - 2.5}mm; margin-bottom: 2.5mm; border-bottom: .2mm solid }}
.puzzle figcaption b {{ font-size: 15pt }}
.dots {{ letter-spacing: .3mm }}
.answer figcaption {{ height: {ANSWER_CAPTION}mm; gap: 1.5mm; justify-content: center }}
.answer small {{ overflow: hidden; text-overflow: ellipsis }}
text {{ text-anchor: middle }}
.caption {{ font-size: 2.8px }}
.drawing {{ stroke: #777; stroke-width: .018; stroke-linecap: round; font-size: 16px }}
.drawing text {{ font-weight: 600 }}
@media screen {{
  .page {{ width: 210mm; padding: 15mm; margin-bottom: 6mm; background: #fff }}
  .page {{ outline: 1px solid #ccc; outline-offset: -1px }}
}}
"""
