"""From a screenshot to a hint about the position in it."""

import io
import re
import tomllib

import pytest
from e2e.player import Player, centre, command_line, solution_of, styled
from e2e.test_accessible import violations
from e2e.test_offline import CONTROLLED
from photos import page_of, photo
from PIL import Image
from playwright.sync_api import expect

from screenshots import screenshot

ROWS = tomllib.loads(command_line("export", "regions-6"))["regions"].split()
REGIONS = [[sorted({*"".join(ROWS)}).index(name) for name in row] for row in ROWS]
QUEENS = sorted(tuple(move["cell"]) for move in solution_of("regions-6"))
WRONG = (0, (QUEENS[0][1] + 3) % 6)

SEND = """(target, [type, bytes, text]) => {
  const data = new DataTransfer();
  data.items.add(new File([Uint8Array.from(bytes)], "picture"));
  if (text) data.setData("text/plain", text);
  const options = { bubbles: true, cancelable: true, clipboardData: data, dataTransfer: data };
  const event = new (type === "paste" ? ClipboardEvent : DragEvent)(type, options);
  return !target.dispatchEvent(event);
}"""
NOTE_DOUBT = """() => {
  const held = JSON.parse(sessionStorage["promising.picture.v1"]);
  held.sighting.doubtful = [[5, 5]];
  sessionStorage["promising.picture.v1"] = JSON.stringify(held);
}"""
HELD = "async () => (await (await caches.open('promising.pictures.v1')).keys()).length"


def picture(queens=(), crosses=(), screen="crop"):
    marks = {"queens": [*queens], "crosses": [*crosses]}
    return screenshot(1, regions=REGIONS, **marks, style="borders", screen=screen, quality=0).data


def upload(data):
    return {"name": "shot.png", "mimeType": "image/png", "buffer": data}


def choose(player, data):
    player.page.locator("input[type=file]").set_input_files(upload(data))


def send(target, kind, data, text=""):
    """Return whether the page took it."""
    return target.evaluate(SEND, [kind, [*data], text])


def expect_marks(player, queens, crosses):
    for word, cells in (("queen", queens), ("crossed", crosses)):
        expect(player.cells_with(word)).to_have_count(len(cells))
        for cell in cells:
            expect(player.cell(*cell)).to_have_attribute("aria-label", re.compile(word))


def play(player):
    player.button("Play").click()
    expect(player.button("Hint")).to_be_visible()


def fills(page):
    return page.locator(styled("region")).evaluate_all(
        "all => all.map((one) => one.getAttribute('fill'))"
    )


@pytest.mark.own_solver
def test_three_taps_lead_to_a_hint_and_a_later_picture_goes_on(phone):
    page, first = phone.page, picture([WRONG], [(3, 3)], "phone")
    phone.visit("")
    with page.expect_file_chooser() as chooser:
        phone.button("Choose a picture").tap()
    chooser.value.set_files(upload(first))
    expect(
        page.get_by_text(re.compile(r"This board has one solution\. Level: \w+"))
    ).to_be_visible()
    play(phone)
    expect_marks(phone, [WRONG], [(3, 3)])
    phone.expect_verdict("pending", "Not checked")
    shown = {"#{:02x}{:02x}{:02x}".format(*rgb) for _, rgb in colours_of(first)}
    assert len(set(fills(page)) & shown) == 6
    phone.hint_step("way-out")

    assert send(page.locator("body"), "drop", picture(QUEENS[:2], [(3, 3)]))
    expect(page.get_by_text("Undo brings it back")).to_be_visible()
    play(phone)
    phone.hold_solver()
    page.reload()
    expect_marks(phone, QUEENS[:2], [(3, 3)])
    phone.expect_verdict("pending", "Not checked")
    phone.button("Undo").tap()
    expect_marks(phone, [WRONG], [(3, 3)])
    assert page.evaluate(HELD) == 0
    colours = fills(page)
    page.goto(phone.link())
    phone.use("Share")
    phone.button("Edit a copy").tap()
    expect(phone.button("Region A")).to_be_visible()
    assert fills(page) == colours


def colours_of(data):
    image = Image.open(io.BytesIO(data)).convert("RGB")
    return image.getcolors(image.width * image.height)


@pytest.mark.own_solver
def test_a_reading_is_corrected_and_outlasts_back_and_a_reload(player):
    page, data = player.page, picture([QUEENS[0]])
    player.visit("paste")
    assert not send(page.get_by_role("textbox"), "paste", data, "AB\nAB")
    assert send(page.get_by_role("textbox"), "paste", data)
    player.click_cells(QUEENS[0])
    assert violations(page) == []
    player.button("Cross").click()
    assert player.focused_cell() == [*QUEENS[0]]
    region = re.search(r"region (\w)", player.cell(5, 0).get_attribute("aria-label"))[1]
    player.arrow_to([5, 0])
    player.press("Enter")
    player.button("New region").press("Enter")
    expect(page.get_by_role("alert")).to_contain_text("needs 6 regions, but has 7")
    expect(player.button("Play")).to_be_disabled()
    player.press("Enter")
    player.button(f"Region {region}").press("Enter")
    page.get_by_label("Stars").select_option("2")
    expect(page.get_by_text("This board has no solution")).to_be_visible()
    page.get_by_label("Stars").select_option("1")
    play(player)
    expect_marks(player, [], [QUEENS[0]])

    page.go_back()
    player.button("Corners and size").click()
    expect(player.button("Read the board")).to_be_visible()
    page.go_back()
    expect_marks(player, [], [QUEENS[0]])
    assert page.evaluate(HELD) == 1
    page.evaluate(NOTE_DOUBT)
    player.hold_solver()
    page.reload()
    expect_marks(player, [], [QUEENS[0]])
    expect(page.get_by_role("alert")).to_contain_text("may be misread")
    assert violations(page) == []
    player.cells_with("may be misread").click()
    player.button("Empty").click()
    expect(page.get_by_role("alert")).to_have_count(0)


@pytest.mark.own_solver
def test_one_of_several_boards_is_chosen_by_a_tap_or_a_key(phone):
    look = {"regions": REGIONS, "crosses": [], "style": "borders", "screen": "tight", "quality": 0}
    phone.visit("paste")
    choose(phone, page_of([(screenshot(1, queens=QUEENS[:n], **look), 380) for n in (1, 2)], 2))
    phone.button("Board 2").tap()
    expect_marks(phone, QUEENS[:2], [])
    phone.button("Other boards").press("Enter")
    expect(phone.button("Board 1")).to_be_focused()
    assert violations(phone.page) == []
    phone.page.keyboard.press("Enter")
    expect_marks(phone, QUEENS[:1], [])

    phone.cell(*QUEENS[0]).click()
    phone.button("Cross").press("Enter")
    for come_back in (phone.page.go_back, lambda: phone.button("Board 1").press("Enter")):
        phone.button("Other boards").press("Enter")
        expect(phone.button("Board 1")).to_be_focused()
        come_back()
        expect_marks(phone, [], QUEENS[:1])
    phone.button("Other boards").press("Enter")
    phone.button("Mine isn’t marked").press("Enter")
    expect(phone.button("Read the board")).to_be_visible()
    phone.page.go_back()
    expect(phone.button("Read the board")).to_have_count(0)
    expect(phone.button("Board 1").or_(phone.button("Play"))).to_be_visible()


@pytest.mark.own_solver
def test_corners_frame_a_photo_that_was_taken_sideways(phone):
    page = phone.page
    taken = photo(2, regions=REGIONS, queens=QUEENS[:1], crosses=[], style="newspaper")
    sideways, exif = io.BytesIO(), Image.Exif()
    exif[0x0112] = 6  # to be turned clockwise
    turned = Image.open(io.BytesIO(taken.data)).transpose(Image.Transpose.ROTATE_90)
    turned.resize((2400, 1800)).save(sideways, "JPEG", exif=exif)
    blank = io.BytesIO()
    Image.new("RGB", (300, 300), "teal").save(blank, "WEBP")
    phone.visit("paste")
    choose(phone, blank.getvalue())
    expect(page.get_by_role("alert")).to_contain_text("no board of Queens, Star Battle or number")
    expect(page.locator(styled("handle"))).to_have_count(0)
    assert violations(page) == []
    phone.button("Mine is Queens or Star Battle").press("Enter")
    expect(page.locator(styled("handle")).first).to_be_focused()
    page.go_back()
    expect(phone.button("Mine is Queens or Star Battle")).to_be_focused()

    choose(phone, sideways.getvalue())
    expect(page.locator(f"{styled('photo')} canvas")).not_to_have_attribute("width", "300")
    phone.button("Corners and size").or_(phone.button("Mine is Queens or Star Battle")).tap()
    handles, box = page.locator(styled("handle")), page.locator(styled("photo")).bounding_box()
    scale = box["width"] / 1200
    for handle, (x, y) in zip(handles.all(), taken.corners, strict=True):
        corner = box["x"] + x * scale, box["y"] + y * scale
        phone.swipe(centre(handle), corner)
        assert centre(handle) == pytest.approx(corner, abs=1)
    before = centre(handles.first)
    handles.first.press("ArrowLeft")
    expect(page.locator(styled("loupe"))).to_be_visible()
    assert centre(handles.first) == pytest.approx((before[0] - 2, before[1]), abs=0.2)
    page.get_by_label("Size").select_option("6")
    phone.button("Read the board").tap()
    expect(page.get_by_text("This board has one solution.")).to_be_visible()
    expect_marks(phone, QUEENS[:1], [])


def test_a_bad_picture_is_refused_and_a_good_one_waits_for_the_solver(player, tmp_path):
    good = picture()
    Image.new("1", (8000, 8000)).save(huge := io.BytesIO(), "PNG")
    player.visit("paste")
    for data, words in [
        (huge.getvalue(), "over 50 million pixels"),
        (good[:40], "open that file as a picture"),
        (good + bytes(20 << 20), "over 20 MB"),
    ]:
        (tmp_path / "shot.png").write_bytes(data)
        player.page.locator("input[type=file]").set_input_files(tmp_path / "shot.png")
        expect(player.page.get_by_role("alert")).to_contain_text(words)
    choose(player, good)
    expect(player.page.get_by_role("img", name="Your picture")).to_be_visible()
    expect(player.page.get_by_role("progressbar", name="Loading the solver")).to_be_visible()
    player.button("Cancel").press("Enter")
    expect(player.button("Read it")).to_be_focused()
    player.press("Enter")
    player.button("Cancel").press("Enter")
    player.button("Mine is Queens or Star Battle").press("Enter")
    expect(player.page.locator(styled("handle")).first).to_be_focused()


def test_a_picture_is_shared_to_the_offline_app(browser, site, request):
    context = browser.new_context(reduced_motion="reduce")  # this one allows a service worker
    request.addfinalizer(context.close)
    player = Player(page := context.new_page(), site)
    player.visit("")
    page.evaluate(CONTROLLED)
    target = page.request.get(f"{site}manifest.webmanifest").json()["share_target"]
    context.set_offline(True)
    # This form stands for the system's share sheet.
    page.goto("about:blank")
    page.set_content(
        f"""<form action="{site}{target["action"]}" method="{target["method"]}"
        enctype="{target["enctype"]}"><button>Send</button>
        <input type="file" name="{target["params"]["files"][0]["name"]}"></form>"""
    )
    choose(player, picture(QUEENS[:3]))
    player.button("Send").click()
    play(player)
    expect_marks(player, QUEENS[:3], [])


@pytest.mark.own_solver
def test_back_closes_only_a_squares_choices_and_the_focus_is_kept(player):
    page = player.page
    player.visit("")
    choose(player, picture(QUEENS[:2]))
    player.click_cells((5, 5))
    expect(player.button("Empty")).to_be_focused()
    page.go_back()
    player.button("Corners and size").click()
    expect(page.locator(styled("handle")).first).to_be_focused()
    player.button("Cancel").press("Enter")
    expect(page.locator("[data-cell]:focus")).to_have_count(1)
