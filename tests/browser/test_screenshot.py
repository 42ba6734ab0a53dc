"""A picture's ways into the page, what it leaves in doubt, and that it goes nowhere else."""

import json
import re
from base64 import b64encode

from PIL import Image
from playwright.sync_api import expect

from solver.screenshot import header
from solver.screenshot.read import NO_BOARD, UNPLAYED
from tests.browser.harness import enter_clue, open_app, row_input, wait_idle, wait_offline_ready
from tests.browser.steps import PHONE, SHARE, button, go, marks, tile, violations
from tests.screenshot.painter import Style, saved, screen, toast
from tests.screenshot.test_files import huge_png

GAME = "crane=bybbg speed=bbybb"
WON = "fight=gbybb forge=ggggg"

FILE = "new File([Uint8Array.from(atob(data), (c) => c.charCodeAt(0))], 'image.png', { type: 'image/png' })"
SEND = f"""(target, [kind, data]) => {{
  const transfer = new DataTransfer();
  transfer.items.add({FILE});
  const options = {{ clipboardData: transfer, dataTransfer: transfer, bubbles: true, cancelable: true }};
  const events = kind === "paste" ? [new ClipboardEvent(kind, options)]
    : ["dragover", kind].map((each) => new DragEvent(each, options));
  return events.every((event) => !target.dispatchEvent(event));
}}"""
SHARE_SHEET = f"""([action, name, data]) => {{
  const form = document.createElement("form");
  Object.assign(form, {{ action, method: "POST", enctype: "multipart/form-data" }});
  const field = form.appendChild(document.createElement(name === "text" ? "textarea" : "input"));
  field.name = name;
  if (name === "text") field.value = data;
  else {{
    const transfer = new DataTransfer();
    transfer.items.add({FILE});
    Object.assign(field, {{ type: "file", files: transfer.files }});
  }}
  document.body.appendChild(form).submit();
}}"""
STORED = """async () => {
  const cached = [];
  for (const name of await caches.keys()) {
    for (const request of await (await caches.open(name)).keys()) cached.push(request.url);
  }
  const values = { ...localStorage, ...sessionStorage, cookies: document.cookie };
  const files = [];
  for await (const name of (await navigator.storage.getDirectory()).keys()) files.push(name);
  return { cached: cached.sort(), files, values };
}"""


def choose(page, file):
    page.get_by_test_id("screenshot").set_input_files(
        {"name": "a.png", "mimeType": "image/png", "buffer": file}
    )
    wait_idle(page)


def send(target, kind, file):
    assert target.evaluate(SEND, [kind, b64encode(file).decode()]), "the browser would open the file itself"
    wait_idle(target.page)


def board(page):
    words = page.locator(".row-input").evaluate_all("all => all.map((field) => field.value.toLowerCase())")
    return " ".join(f"{word}={marks(page, row)}" for row, word in enumerate(words, 1) if word)


def unsure(page):
    return page.locator("[data-unsure]").evaluate_all(
        "all => all.map((t) => [+t.dataset.row, +t.dataset.col])"
    )


def message(page):
    return page.get_by_test_id("message")


def test_the_helper_reads_pictures_and_refuses_bad_ones(new_page, server, axe_source):
    page = open_app(new_page(**PHONE), server.url)
    row_input(page, 1).fill("audio")
    before, whole = board(page), saved(screen(GAME, style=Style("dark", "lato", tile=170)))
    for file, refusal in (
        (b"crane", header.NO_PICTURE),
        (whole[:-900], header.CUT_OFF),
        (saved(screen(GAME), "JPEG")[:-900], header.CUT_OFF),
        (huge_png(9000), header.TOO_MANY_PIXELS),
        (saved(Image.new("RGB", (300, 300))), NO_BOARD),
        (saved(screen("")), UNPLAYED),
    ):
        choose(page, file)
        expect(message(page)).to_have_text(refusal)
        expect(message(page)).to_be_in_viewport()
        assert board(page) == before

    with page.expect_file_chooser() as chooser:
        button(page, "Screenshot").click()
    chooser.value.set_files({"name": "a.png", "mimeType": "image/png", "buffer": whole})
    wait_idle(page)
    assert (board(page), unsure(page)) == (GAME, [])
    expect(message(page)).to_contain_text("Undo brings back")
    button(page, "Undo").click()
    assert board(page) == before

    exif = Image.Exif()
    exif[0x0112] = 6
    turned = saved(screen("moist=bbbyb", style=Style(font="lato")).rotate(90, expand=True), "JPEG", exif=exif)
    send(row_input(page, 2), "paste", turned)
    assert board(page) == "moist=bbbyb"
    send(page.locator("body"), "drop", saved(screen("=bybbb", style=Style(turns=1, furniture=False)), "WEBP"))
    assert board(page) == "moist=bybbb"

    choose(page, saved(toast(screen(WON), Style(), 2, 2)))
    assert (board(page), unsure(page)) == (WON, [[1, 3]])
    assert violations(page, axe_source) == []
    tile(page, 1, 3).click()
    assert (board(page), unsure(page)) == (WON, [[1, 3]])
    page.get_by_test_id("likely-letters").get_by_role("button").nth(1).click()
    assert board(page) != WON and marks(page, 1) == "gbybb"
    expect(page.get_by_test_id("unsure")).to_be_hidden()
    page.keyboard.press("Control+z")
    page.reload()
    wait_idle(page)
    assert unsure(page) == [[1, 3]]
    button(page, "All correct").click()
    assert (board(page), unsure(page)) == (WON, [])

    choose(page, saved(screen("planet=yybbyb")))
    assert board(page) == "planet=yybbyb"


def test_the_review_reads_a_picture_and_several_boards_go_to_their_screen(app):
    go(app, "review")
    choose(app, saved(screen(WON)))
    assert board(app) == WON
    expect(app.get_by_role("heading", name="Solved in 2")).to_be_visible()
    choose(app, saved(screen("crane=bybbg", "crane=bbbby")))
    expect(app).to_have_title("Several boards · Cluewise")
    expect(message(app)).to_be_visible()


def test_a_picture_is_neither_sent_nor_stored_whichever_way_it_comes(new_page, server):
    page = open_app(new_page(), server.url)
    wait_offline_ready(page)
    file, requests = saved(screen(GAME), "BMP"), []
    manifest_url = page.locator("link[rel=manifest]").evaluate("(link) => link.href")
    target = json.loads(server.files[manifest_url.removeprefix(server.url).partition("?")[0]])["share_target"]
    action = page.evaluate("([path, base]) => new URL(path, base).href", [target["action"], manifest_url])
    enter_clue(page, 1, "moist", "bybbb")
    wait_idle(page)
    page.wait_for_function("() => Object.keys(sessionStorage).some((key) => key.endsWith(':picture'))")
    before = page.evaluate(STORED)
    page.context.on("request", lambda request: requests.append((request.method, request.url)))
    server.stop()  # so whatever the share sheet posts can only be answered by the service worker

    def share(name, data):
        """From a page without Cluewise's policy, which forbids forms."""
        sheet = page.context.new_page()
        sheet.evaluate(SHARE_SHEET, [action, name, data])
        sheet.wait_for_url(f"{server.url}#/wordle")
        wait_idle(sheet)
        return sheet

    choose(page, file)
    assert board(page) == GAME
    shared = share(target["params"]["files"][0]["name"], b64encode(file).decode())
    assert board(shared) == GAME
    for after in page.evaluate(STORED), shared.evaluate(STORED):
        assert (after["cached"], after["files"]) == (before["cached"], [])
        assert after["values"].keys() <= before["values"].keys()  # only what typing a board stores
        assert not re.search(r"blob:|data:image|[\w+/]{100}|(\d+,){50}", str(after["values"]))
    origin = server.url.partition("/someone")[0]
    usage = page.context.new_cdp_session(page).send("Storage.getUsageAndQuota", {"origin": origin})
    assert {each["storageType"] for each in usage["usageBreakdown"] if each["usage"]} <= {
        "cache_storage",
        "service_workers",
    }
    own = {"", "?shared", *server.files}
    others = {(method, re.sub(r"\?v=[0-9a-f]{12}$", "", url)) for method, url in requests}
    others = {each for each in others if each[0] != "GET" or each[1].removeprefix(server.url) not in own}
    assert others == {("POST", action)}
    shared.close()
    assert marks(share(target["params"]["text"], SHARE), 1) == "bybbg"
