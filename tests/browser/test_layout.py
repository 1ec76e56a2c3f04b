"""Nothing on the play page is covered, cut off or too small, at any size that is accepted."""

import re

import pytest
from playwright.sync_api import expect

from simulators.assistants.protocol import LONGEST_LINE
from simulators.worlds import find_world, open_world
from studies.live import outgoing
from tests.browser.staged_page import StagedPage
from tests.browser.test_play import VOICE
from tests.simulators.worlds.screensim.phones import APP, go_to, say
from tests.simulators.worlds.screensim.test_drawing import every_position
from tests.site import ROOT

_ACCEPTED = re.search(
    r"SMALLEST_WINDOW = { width: (\d+), height: (\d+) }",
    (ROOT / "static/pages/device.js").read_text(encoding="utf-8"),
)
SMALLEST = WIDTH, HEIGHT = int(_ACCEPTED[1]), int(_ACCEPTED[2])
# Also narrow and tall, wide and short, and each side of the heights at which the layout changes.
SIZES = [SMALLEST, (1024, 700), (1366, 768), (1920, HEIGHT)]
SIZES += [(WIDTH, height) for height in (560, 639, 640, 739, 740, 1100)]
LONG_LINE = " ".join(f"word{number}" for number in range(200))[:LONGEST_LINE]
FAULTS = """() => {
  const faults = [];
  const shows = (node) => node.checkVisibility() && !node.closest(".flat-spoken, [inert]");
  const all = (selector) => [...document.querySelectorAll(selector)].filter(shows);
  const name = (node) => node.id || node.className || node.textContent;
  const isIn = (box, room) => box.left > room.left - 1 && box.right < room.right + 1
    && box.top > room.top - 2 && box.bottom < room.bottom + 2;
  function checkRoom(box, node, what) {
    if (!isIn(box, new DOMRect(0, 0, innerWidth, innerHeight))) faults.push(`outside: ${what}`);
    for (let above = node; above; above = above.parentElement) {
      const clips = getComputedStyle(above).overflow !== "visible";
      if (clips && !isIn(box, above.getBoundingClientRect())) faults.push(`cut off: ${what}`);
    }
  }

  const phone = document.querySelector(".phone");
  const scale = phone && phone.getBoundingClientRect().height / phone.offsetHeight;
  const texts = document.createTreeWalker(document.querySelector(".play"), NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const [text, node] = [texts.currentNode, texts.currentNode.parentElement];
    if (!text.data.trim() || !shows(node) || node.closest(".phone-battery")) continue;
    const size = parseFloat(getComputedStyle(node).fontSize) * (node.closest(".phone") ? scale : 1);
    const isRow = node.matches(".phone-label:not([data-kind=field] *)");
    const least = isRow ? 13 : node.closest("kbd, .order-tick, .phone") ? 11 : 12;
    if (size < least) faults.push(`${size.toFixed(1)} px: ${text.data}`);
    const range = new Range();
    range.selectNode(text);
    if (!node.closest("#dialogue")) checkRoom(range.getBoundingClientRect(), node, text.data);
  }

  const parts = all(`.play-bar > *, #caption, #toast, #card, #dialogue, #chat, #talk, .lesson,
    #controls li, .phone, .flat-map, .flat-tag, .kitchen-prompt, .kitchen-switch`);
  const [picture] = all(".kitchen > canvas, .flat > canvas");
  for (const [index, part] of parts.entries()) {
    const box = part.getBoundingClientRect();
    checkRoom(box, part.parentElement, name(part));
    const under = part.closest("#stage") ? all(".kitchen-marker") : picture ? [picture] : [];
    for (const other of [...parts.slice(index + 1), ...under]) {
      const { left, right, top, bottom } = other.getBoundingClientRect();
      const meets = box.left < right - 1 && box.right > left + 1
        && box.top < bottom - 1 && box.bottom > top + 1;
      if (meets) faults.push(`${name(part)} covers ${name(other)}`);
    }
  }
  if (all("#dialogue")[0]?.clientHeight < 80) faults.push("the dialogue has under 80 px");
  if (picture?.clientHeight < 300) faults.push("the picture has under 300 px");
  return faults;
}"""
# Text that leaves its row, or runs into other text or a control, in each of the phone's states.
ROW_FAULTS = """(states) => states.flatMap((view) => {
  socket.receive({ type: "view", view });
  const [faults, boxes] = [[], []];
  const page = document.querySelector(".phone-window").getBoundingClientRect();
  for (const part of document.querySelectorAll(".phone-block :is(.phone-switch, svg)")) {
    boxes.push(part.getBoundingClientRect());
  }
  for (const block of document.querySelectorAll(".phone-block")) {
    const texts = document.createTreeWalker(block, NodeFilter.SHOW_TEXT);
    const room = block.getBoundingClientRect();
    while (texts.nextNode()) {
      const range = new Range();
      range.selectNode(texts.currentNode);
      const box = range.getBoundingClientRect();
      const meets = boxes.some((other) => box.right > other.left && box.left < other.right
        && box.bottom - 4 > other.top && box.top + 4 < other.bottom);
      const within = texts.currentNode.parentElement.getBoundingClientRect();
      const isOut = box.right > Math.min(room.right - 4, within.right + 1)
        || box.bottom > page.bottom + 2
        || (block.matches(".phone-row") && box.bottom > room.bottom + 2);
      if (meets || isOut) faults.push(texts.currentNode.data);
      boxes.push(box);
    }
  }
  return faults;
})"""


def fullest_card(world):
    def room(task):
        layout = open_world(task).layout()
        if world == "cooksim":
            return len(layout["order"]["parts"]), len(layout["order"]["title"])
        lines = layout["task"]["lines"] if world == "vhsim" else layout["outcomes"]
        # The dark phone has the smallest words.
        return sum(len(line) // 36 + 1.4 for line in lines), task.place == "night_owl"

    return max(find_world(world).tasks().values(), key=room).id


def faults_by_size(page, sizes=SIZES):
    found = {}
    for width, height in sizes:
        page.set_viewport_size({"width": width, "height": height})
        page.evaluate("new Promise((on) => requestAnimationFrame(() => requestAnimationFrame(on)))")
        found[width, height] = page.evaluate(FAULTS)
    return {size: faults for size, faults in found.items() if faults}


@pytest.fixture(autouse=True)
def _close_pages(browser):
    yield
    for context in browser.contexts:
        context.close()


@pytest.mark.parametrize("world", ["cooksim", "vhsim", "screensim"])
def test_the_fullest_card_a_long_caption_and_a_notice_hide_nothing(browser, world):
    # The captions stay up, however long the measuring takes.
    keep = "const later = setTimeout; window.setTimeout = (f, ms) => ms > 1000 ? 0 : later(f, ms);"
    staged = StagedPage(browser, fullest_card(world), init_script=VOICE + keep).start()
    page = staged.page
    if world == "vhsim":
        page.keyboard.press("e")
        expect(page.locator(".flat-tag")).to_be_visible()
    staged.assistant_says(LONG_LINE, flag="any")
    staged.post(outgoing.notice("That went to the assistant, who cannot act for you. " * 2))
    assert faults_by_size(page) == {}
    for part in ("#caption", "#toast"):
        expect(page.locator(part)).to_be_visible()


@pytest.mark.parametrize("world", ["cooksim", "vhsim", "screensim"])
def test_a_tutorial_hides_nothing_and_its_task_can_be_read_before_the_start(browser, world):
    staged = StagedPage(browser, find_world(world).tutorial().id, SMALLEST, tutorial=True)
    dialog, card = (staged.page.locator(id).bounding_box() for id in ("#overlay", "#card"))
    assert 0 <= dialog["x"] < dialog["x"] + dialog["width"] <= card["x"]
    assert faults_by_size(staged.start().page, SIZES[:3]) == {}


def test_the_measuring_notices_what_is_covered_cut_off_or_small(browser):
    staged = StagedPage(browser, "screensim/privacy/everyday", SMALLEST).start()
    staged.assistant_says("Hello.")
    spoil = """#caption { position: fixed; top: 20px; left: 20px; }
      .scene-legend { flex-wrap: nowrap !important; } .phone { --extra: 0px !important; }"""
    staged.page.add_style_tag(content=spoil)
    faults = set(faults_by_size(staged.page, [SMALLEST])[SMALLEST])
    assert any(fault.startswith("outside") and "go back" in fault for fault in faults)
    assert {"caption covers phone", "9.4 px: Wi-Fi"} <= faults


def test_a_long_caption_shows_every_word_in_turn(browser):
    staged = StagedPage(browser, "screensim/privacy/everyday", SMALLEST).start()
    staged.page.clock.install()
    staged.page.clock.pause_at(4e9)
    staged.assistant_says(LONG_LINE)
    caption, parts = staged.page.locator("#caption"), []
    while caption.is_visible():
        parts.append(caption.inner_text().strip("… "))
        staged.page.clock.run_for(1000)
    assert " ".join(dict.fromkeys(parts)) == LONG_LINE.strip()


def test_the_phones_keyboard_and_dialogs_can_be_read(browser):
    staged = StagedPage(browser, "screensim/privacy/night_owl").start()
    for name, command in [
        ("Personal Hotspot", "select Hotspot Password"),
        ("Battery Health", "select Run a Check"),
        ("Reset", "select Erase All Content"),
    ]:
        world = say(go_to(staged.episode.world.copy(), name), command)
        staged.post({"type": "view", "view": world.view()})
        assert faults_by_size(staged.page, SIZES[:3]) == {}


@pytest.mark.parametrize(("size", "bold"), [("Tiny", "on"), ("Standard", "off"), ("Huge", "on")])
def test_the_larger_words_of_a_small_phone_fit_on_every_page(browser, size, bold):
    staged = StagedPage(browser, "screensim/practice/everyday", SMALLEST).start()
    start = staged.episode.world
    unlocked = ("Schedule for Sleep", "Schedule for Work", "Restrict Content", "Auto-Reply")
    start.state.changes |= dict.fromkeys(unlocked, "on") | {"Set Automatically": "off"}
    start.state.changes |= {"Text Size": size, "Bold Text": bold}
    views = [world.view() for world in every_position(start)]
    assert len(views) > len(APP.screens)
    assert set(staged.page.evaluate(ROW_FAULTS, views)) == set()
