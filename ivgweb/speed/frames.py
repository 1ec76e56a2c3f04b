"""How fast a suite's frames are drawn, beside a screenshot at every tick."""

import asyncio
import time
from collections.abc import Iterator, Sequence
from io import BytesIO
from pathlib import Path

import msgspec
from PIL import Image
from playwright.async_api import Page, async_playwright

from ivgweb.speed import scratch
from ivgweb.speed.figure import Figure
from simulators.assistants.baselines import Oracle
from simulators.assistants.consult import Result
from simulators.bench.conditions import Conditions
from simulators.bench.driver import Play, play
from simulators.bench.suites import Suite, load_suite, spread
from simulators.core.scenario import Scenario
from simulators.core.settings import AssistantSettings
from simulators.core.world import Json
from simulators.frames import camera
from simulators.frames.browser import launch, serve_static
from simulators.worlds import WORLDS

# Screenshots cost the same in every episode, and a whole suite of them would take an hour.
SCREENSHOT_EPISODES = 3
RATIO_TARGET, RATE_TARGET = 3, 30
_ADDRESS = "http://frames.invalid/static/speed/page.html"
_ORACLE = Conditions(AssistantSettings("oracle"), frames=True)

_Film = tuple[Json, list[Json]]  # an episode's layout, and its view at every tick


def frames(limit: int | None) -> Iterator[Figure]:
    camera.check()
    for world, kind in WORLDS.items():
        suite = load_suite("bench", world)
        scenarios = spread(suite.scenarios, limit)
        poses = not kind.traits.browser_takes_frames
        films = [_film(suite, scenario) for scenario in spread(scenarios, SCREENSHOT_EPISODES)]
        size = Image.open(BytesIO(camera.draw(world, films[0][0], films[0][1][:1])[0])).size
        camera.close()
        baseline = asyncio.run(_screenshots_a_second(world, films, size, poses=poses))
        browser = camera.browser(poses=poses)
        drawn_before = browser.drawn
        given, seconds = _play_with_frames(suite, scenarios)
        rate = given / seconds
        yield Figure(
            f"Frames for {len(scenarios)} scenarios of {world}, from an empty cache",
            rate,
            "frames a second",
            f"{RATIO_TARGET} times the baseline, and {RATE_TARGET} a second",
            met=rate >= max(RATIO_TARGET * baseline, RATE_TARGET),
            baseline=baseline,
            baseline_work="a screenshot at every tick",
            details={"frames": given, "hit_rate": 1 - (browser.drawn - drawn_before) / given},
        )


def _play_with_frames(suite: Suite, scenarios: Sequence[Scenario]) -> tuple[int, float]:
    """How many ticks' frames the calls were given, and the seconds, Chromium's start included."""
    with scratch.data_folder() as folder:
        camera.use_cache(Path(folder))
        try:
            given, began = 0, time.perf_counter()
            for scenario in scenarios:
                calls = play(suite.task(scenario), scenario, _ORACLE, 0).episode.calls
                given += len({frame.tick for call in calls for frame in call.frames})
            return given, time.perf_counter() - began
        finally:
            camera.use_cache(None)
            camera.close()


def _film(suite: Suite, scenario: Scenario) -> _Film:
    game, oracle = Play(suite.task(scenario), scenario, _ORACLE, 0, draws=False), Oracle()
    world = game.episode.world
    views = [world.view()]
    for _ in game.calls(lambda: views.append(world.view())):
        game.caller.answered(Result("replied", oracle.reply(game.episode)))
    return world.layout(), views


async def _screenshots_a_second(
    world: str, films: list[_Film], size: tuple[int, int], *, poses: bool
) -> float:
    """In the Chromium and on the renderer that frames use. Opening a view is not counted."""
    async with async_playwright() as playwright:
        browser = await launch(playwright, poses=poses)
        page = await browser.new_page(viewport={"width": size[0], "height": size[1]})
        await page.route("**/*", serve_static)
        seconds = [await _photograph(page, world, *film) for film in films]
    return sum(len(views) for _, views in films) / sum(seconds)


async def _photograph(page: Page, world: str, layout: Json, views: list[Json]) -> float:
    await page.goto(_ADDRESS)
    await page.evaluate("args => openView(...args)", [world, msgspec.to_builtins(layout)])
    texts = [msgspec.json.encode(view).decode() for view in views]
    began = time.perf_counter()
    for text in texts:
        await page.evaluate("text => show(JSON.parse(text))", text)
        await page.screenshot(type="jpeg")
    return time.perf_counter() - began
