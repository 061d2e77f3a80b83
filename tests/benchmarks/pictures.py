"""How many drawn pictures are read exactly, and how long a phone's takes in the browser."""

import json
import sys
from base64 import b64encode
from statistics import median

from browser import BOOT, blank_page
from tables import print_head, print_row

import build
import py_solver
from py_solver.engine.jobs import finish
from py_solver.families import sightings
from py_solver.formats.picture_file import decoded_picture
from py_solver.scanning.sighting import Viewing

sys.path.append(str(build.ROOT / "tests"))
from photos import photo
from pips_screenshots import pips_screenshot

from screenshots import STYLES, non_board, rough_screenshot, screenshot

UNSEEN = 311_000  # the reader was tuned on seeds below this
SCAN = """async (base64) => {
  const file = new Blob([Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0))]);
  const service = python.pyimport("py_solver.page.service");
  const start = performance.now();
  const bitmap = await createImageBitmap(file);
  const { width, height } = bitmap;
  const canvas = new OffscreenCanvas(width, height).getContext("2d");
  canvas.drawImage(bitmap, 0, 0);
  const request = JSON.stringify({ type: "scan", width, height });
  service.start(1, request, canvas.getImageData(0, 0, width, height).data);
  let slice, answer;
  do answer = (slice = JSON.parse(service.step(1))).answer ?? answer; while (!slice.done);
  return [(performance.now() - start) / 1000, answer.sightings[0].position.puzzle.regions.length];
}"""


def outcome(drawn):
    boards = finish(sightings(Viewing(decoded_picture(drawn.data))))
    found = boards[0] if len(boards) == 1 else None
    is_sure = found and not (found.doubtful or found.doubtful_pieces or found.cure)
    if found and drawn.is_read_as(found.state):
        return "right" if is_sure else "doubted"
    return "silent" if is_sure else "told"


def accuracy(browser, root):
    print_head(
        "pictures", "number", "right", "right, but doubted", "wrong, and told", "wrong, untold"
    )
    for name, outcomes in (
        ("screenshots", [outcome(screenshot(UNSEEN + seed)) for seed in range(1_000)]),
        (
            "rough screenshots",
            [outcome(rough_screenshot(UNSEEN + seed)) for seed in range(1_000)],
        ),
        ("photos", [outcome(photo(UNSEEN + seed)) for seed in range(100)]),
        ("number dominoes", [outcome(pips_screenshot(UNSEEN + seed)) for seed in range(100)]),
        (
            "number dominoes, half played",
            [outcome(pips_screenshot(UNSEEN + 300 + seed, placed=0.5)) for seed in range(50)],
        ),
    ):
        right, *others = map(outcomes.count, ("right", "doubted", "told", "silent"))
        print_row(name, len(outcomes), f"{(right + others[0]) / len(outcomes):.1%}", *others)
    others = [decoded_picture(non_board(UNSEEN + seed)) for seed in range(50)]
    print_head("grids that are no boards", "opened")
    print_row(len(others), sum(bool(finish(sightings(Viewing(each)))) for each in others))


def times(browser, root):
    seconds, dominoes = [], []
    with blank_page(browser, root) as page:
        page.evaluate(BOOT, json.loads((build.WEB / "generated" / "runtime.json").read_text()))
        for seed, style in enumerate(STYLES * 3):
            name = ("regions-9", "two-stars-10", "regions-6")[seed % 3]
            regions = py_solver.load(name)._state.puzzle.regions
            drawn = screenshot(UNSEEN + seed, regions=regions, style=style, screen="phone")
            taken, size = page.evaluate(SCAN, b64encode(drawn.data).decode())
            assert size == len(regions)
            seconds.append(taken)
        for seed in range(12):
            drawn = pips_screenshot(UNSEEN + seed, screen="phone")
            dominoes.append(page.evaluate(SCAN, b64encode(drawn.data).decode())[0])
    print_head("1080×2400 screenshots", "number", "the first", "median", "worst")
    for name, each in (("region boards", seconds), ("number dominoes", dominoes)):
        print_row(name, len(each), *(f"{s:.2f} s" for s in (each[0], median(each), max(each))))
