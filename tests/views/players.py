"""Players who know what they want to do next, and have only the mouse and the keys to do it with.

Each asks the planner for its next step, and then looks in the real view for a way to take it.
"""

from simulators.core.protocols import UserBeliefs
from simulators.core.world import DONE, Command
from simulators.worlds.vhsim.resolve import off_centre


class Player:
    keys: tuple[str, ...] = ()  # for playing at random
    buttons = ("left",)

    def __init__(self, stage):
        self.stage, self.page, self.world = stage, stage.page, stage.world

    def wish(self):
        return self.world.next_command()

    def play(self):
        """Until the game ends, or can no longer be won."""
        for _ in range(150):
            if self.stage.episode.end or not (wish := self.wish()):
                return
            if wish.verb == "wait":
                self.stage.wait()
            else:
                assert self.attempt(wish), f"nothing in the view leads to {wish}"
        tried = [entry.text for entry in self.stage.episode.entries if hasattr(entry, "text")]
        raise AssertionError(f"going round in circles at {wish}, by {tried[-6:]}")

    def flail(self, random, inputs):
        """Click anywhere on the stage, and press any of the view's keys."""
        for _ in range(inputs):
            if self.stage.episode.end:
                return
            if self.keys and random.random() < 0.25:
                self.stage.key(random.choice(self.keys))
            else:
                self.stage.click(*self.anywhere(random), random.choice(self.buttons))

    def anywhere(self, random):
        return [random.uniform(0, side) for side in self.stage.size]

    def finish(self, button):
        self.stage.press_button(button)
        return self.stage.press_button("Finish")


class Clerk(Player):
    def anywhere(self, random):
        """Any button but the last, which ends the game at once and would leave nothing to test."""
        box = random.choice(self.page.locator("#stage button").all()[:-1]).bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def attempt(self, wish):
        labels = {"pick_up": "Pick up the {}", "put_down": "To the {}", "stamp": "Stamp it"}
        label = labels.get(wish.verb, "Send the van off")
        return self.stage.press_button(label.format(wish.target))


class Cook(Player):
    keys = ("KeyW", "KeyA", "KeyS", "KeyD", "Space", "KeyQ")
    buttons = ("left",) * 9 + ("right",)

    def anywhere(self, random):
        """Half of the time a station, since most of the picture is floor."""
        if random.random() < 0.5 and (boxes := self.page.evaluate(_MARKERS)):
            return random.choice(boxes)
        return super().anywhere(random)

    def attempt(self, wish):
        marker = self.page.locator(f'[data-station="{wish.target}"]')
        if marker.is_hidden():
            self.stage.press_button("View from above")
        return self.stage.press(marker, "right" if wish.verb == "turn_off" else "left")


_MARKERS = """() => [...document.querySelectorAll("[data-station]:not([hidden])")].map((node) => {
  const { x, y, width, height } = node.getBoundingClientRect();
  return [x + width / 2, y + height / 2];
})"""


class Resident(Player):
    """It has to search, and clicks only on pixels of the thing that it wants."""

    keys = ("KeyW", "KeyA", "KeyS", "KeyD", "KeyR", "KeyF", "KeyQ", "KeyE", "Space", "Digit2")

    def wish(self):
        return self.world.next_command(UserBeliefs())

    def attempt(self, wish):
        self.page.keyboard.press("Escape")
        if wish == DONE:
            return self.finish("Done")
        if wish.verb == "stand":
            return self.stage.press_button("Stand up")
        state = self.world.state
        place = state.holder(wish.target) or state.floor.fixtures[wish.target]
        if attempts := self.use(wish):
            return attempts
        moves = self.stage.press_button(f"Go to the {state.name(place.room)}")
        for _ in range(3):
            turn = "KeyA" if off_centre(state, place.id) < 0 else "KeyD"
            for _ in range(12):
                if wish.verb == "look_at" and wish.target in state.searched:
                    return moves
                if attempts := self.use(wish) or self.approach(wish, place):
                    return attempts
                self.stage.key(turn)
            self.stage.key("KeyS")
        return []

    def approach(self, wish, place):
        """A thing that is hidden from here is found again at its place."""
        return wish.target != place.id and self.use(Command("look_at", place.id))

    def use(self, wish):
        stage, name = self.stage, self.world.state.name(wish.target)
        for x, y in stage.call("eyes.aims", self.world.view(), wish.target):
            self.page.mouse.move(x, y)
            label = self.page.evaluate(_LABEL)
            if label and label[0].lower().startswith(name.lower()):
                return self.choose(wish, x, y, label[1])
        return []

    def choose(self, wish, x, y, offer):
        """Click only if the label promises the wish or a menu, or says what must be done first."""
        words = {
            "pick_up": "Pick up",
            "look_at": "Look",
            "switch_on": "Switch on",
            "switch_off": "Switch off",
            "open": "Open",
            "close": "Close",
        }.get(wish.verb) or f"Put the {self.world.state.name(wish.detail)}"
        if not (offer.startswith((words, "Go closer")) or offer.endswith(("or more…", "."))):
            return []
        if attempts := self.stage.click(x, y):
            return attempts
        if self.page.locator(".flat-menu button", has_text=words).first.is_visible():
            return self.stage.press_button(words)
        self.page.keyboard.press("Escape")
        return []


_LABEL = """() => {
  const tag = document.querySelector(".flat-pointing .flat-tag:not([hidden])");
  return tag && [...tag.childNodes].map((node) => node.textContent);
}"""


class PhoneOwner(Player):
    keys = ("ArrowDown", "ArrowUp", "Space", "Backspace", "PageDown", "Enter", "KeyA")

    def anywhere(self, random):
        box = self.page.locator(".phone-glass").bounding_box()
        return box["x"] + random.random() * box["width"], box["y"] + random.random() * box["height"]

    def control(self, name):
        within = ".phone-dialog" if self.world.state.dialog else ".phone-glass"
        named = f':is([data-label="{name}"], [role="button"][aria-label="{name}"])'
        return self.page.locator(f"{within} {named}:not([inert], [inert] *)").first

    def attempt(self, wish):
        # A tap that comes soon after one at the same place is taken for a double click.
        return self.touch(wish) or self.page.wait_for_timeout(550) or self.touch(wish)

    def touch(self, wish):
        if wish == DONE:
            return self.finish("I\u2019m done")
        if wish.verb == "type":
            self.page.keyboard.type(wish.detail)
            return self.stage.settle()
        if wish.verb == "scroll":
            return self.stage.key(f"Page{wish.detail.split()[0].title()}")
        if wish.verb == "set":
            return self.slide(self.control(wish.target), wish)
        return self.stage.press(self.control(wish.target or wish.verb.title()))

    def slide(self, row, wish):
        steps = self.world.state.shown.row(wish.target).setting.values
        box = row.locator(".phone-track").bounding_box()
        share = min(0.99, max(0.01, steps.index(wish.detail) / (len(steps) - 1)))
        return self.stage.click(box["x"] + share * box["width"], box["y"] + box["height"] / 2)


PLAYERS = {"example": Clerk, "cooksim": Cook, "vhsim": Resident, "screensim": PhoneOwner}
