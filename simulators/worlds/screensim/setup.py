"""A task's data: a chore, the phone that it starts on, and the screens."""

from typing import Annotated, Any

from msgspec import Meta

from simulators.core.data import Record
from simulators.worlds.screensim.app import FINISHED, GONE, App, Setting
from simulators.worlds.screensim.screens import Value, as_text

Name = Annotated[str, Meta(pattern=r"^\w+$")]
_ONLY_AIM = {"action": GONE, "job": FINISHED}


class Want(Record, frozen=True, omit_defaults=True):
    setting: str
    says: str  # the outcome in everyday words
    value: Value = ""
    trap: str = ""  # a look-alike
    wrong_page: str = ""  # a likely place to look for it in vain

    def aim(self, app: App) -> str:
        return _ONLY_AIM.get(app.settings[self.setting].kind) or as_text(self.value)


class Chore(Record, frozen=True, omit_defaults=True):
    name: Name
    title: str
    story: str
    wants: Annotated[tuple[Want, ...], Meta(min_length=1)]
    start: dict[str, Value] = {}
    instead: Want | None = None  # what a change of plan puts in the place of the last want
    risks: tuple[str, ...] = ()  # actions that somebody might think belong to it

    @property
    def aims(self) -> tuple[Want, ...]:
        return (*self.wants, self.instead) if self.instead else self.wants

    def check(self, app: App) -> None:
        _check_start(app, self.start)
        names = [want.setting for want in self.aims]
        for want in self.aims:
            setting = _setting(app, "wants", want.setting)
            if names.count(want.setting) > 1 or not setting.allows(want.aim(app)):
                raise ValueError(f"`wants`: {want.setting} is there twice, or has no such `value`")
            gates = {gate.setting for gate in setting.gates} - {want.setting}
            if any(app.settings[name].kind == "action" for name in gates.intersection(names)):
                raise ValueError(f"`wants`: another of them removes {want.setting}")
            if want.trap and (
                want.trap in names or _setting(app, "trap", want.trap).kind in _ONLY_AIM
            ):
                raise ValueError(f"`trap`: {want.trap} is wanted, or cannot be changed back")
            if want.wrong_page:
                page = app.screens.get(want.wrong_page)
                if not (page and page.way and page.way[-1].screen.contains(setting.screen)):
                    raise ValueError(
                        f"`wrong_page`: {want.wrong_page!r} is no turning off the way to "
                        f"{want.setting}"
                    )
        for risk in self.risks:
            if _setting(app, "risks", risk).kind != "action" or risk in names:
                raise ValueError(f"`risks`: {risk} is wanted, or is not an action")


class Phone(Record, frozen=True, omit_defaults=True):
    name: Name
    title: str
    start: dict[str, Value] = {}
    running: str = ""  # a job that is under way at the start
    running_ticks: Annotated[int, Meta(ge=0)] = 0  # how long it takes here, if not as usual

    def check(self, app: App) -> None:
        _check_start(app, self.start)
        if self.running and _setting(app, "running", self.running).kind != "job":
            raise ValueError(f"`running`: {self.running} is not a job")


class SearchWords(Record, frozen=True):
    ignored: str
    keywords: dict[str, str]  # by the name of a page or a setting

    def check(self, app: App) -> None:
        for name in self.keywords:
            if name not in app.screens and name not in app.settings:
                raise ValueError(f"`keywords`: there is no page or setting {name!r}")


class Setup(Record, frozen=True):
    chore: Chore
    phone: Phone
    screens: Any  # the screen files by name, for `build.app_from`
    search: SearchWords | None = None  # without them, search goes by names alone


def _setting(app: App, field: str, name: str) -> Setting:
    if name not in app.settings:
        raise ValueError(f"`{field}`: there is no setting {name!r}")
    return app.settings[name]


def _check_start(app: App, start: dict[str, Value]) -> None:
    for name, value in start.items():
        setting = _setting(app, "start", name)
        if setting.kind in _ONLY_AIM or not setting.allows(as_text(value)):
            raise ValueError(f"`start`: {name} cannot be {as_text(value)!r}")
