import pytest

from simulators.assistants import prompting, registry
from simulators.assistants.blinding import mask
from simulators.assistants.consult import consult
from simulators.assistants.protocol import Observation, Picture, Reply, Watcher
from simulators.assistants.replies import Reader, read_reply
from simulators.core.errors import BadInputError
from simulators.core.settings import AssistantSettings
from simulators.providers import registry as providers
from simulators.providers.base import Completion
from simulators.providers.errors import SetupError
from simulators.providers.usage import Usage
from tests.plays import do, new_episode, user_says


async def call(settings, episode=None):
    assistant = registry.make(settings)
    observation = Observation.of(episode or new_episode(), [Picture(3, b"frame")])
    try:
        return await consult(assistant, observation, 60)
    finally:
        await assistant.close()


async def test_a_model_is_told_nothing_of_the_state(model_server):
    settings = AssistantSettings("openai/x", base_url=model_server.url)
    await call(settings, do(new_episode(), "wait 12"))
    await call(settings, do(new_episode(), "take an apple", "wait 99"))
    first, second = (request["messages"] for request in model_server.requests)
    assert first[0] == second[0]
    assert first[1]["content"][:-1] == second[1]["content"][:-1]


async def test_a_prompt_of_ones_own_is_sent_and_has_its_own_hash(model_server):
    stock, own, same = [
        await call(AssistantSettings("openai/x", base_url=model_server.url, prompt=prompt))
        for prompt in (
            "",
            "Be terse.\n$briefing",
            prompting.STOCK_PROMPT.text.replace("\n", "\r\n"),
        )
    ]
    assert stock.reply.prompt == same.reply.prompt != own.reply.prompt
    assert model_server.asked[1].system.startswith("Be terse.\nThe order is")
    assert '"say"' in model_server.asked[1].system


@pytest.mark.parametrize(
    ("name", "settings", "message"),
    [
        ("oracel", {}, "Choose silent, nagger, blind, oracle, sloppy, none, openai/MODEL"),
        ("openai/", {}, "There is no assistant"),
        ("opneai/x", {}, "There is no assistant"),
        ("openai/x", {}, "Set OPENAI_API_KEY"),
        ("anthropic/x", {}, "Set ANTHROPIC_API_KEY"),
        ("google-live/x", {}, "Set GOOGLE_API_KEY or GEMINI_API_KEY"),
        ("openai/x", {"key_variable": "NO_SUCH_API_KEY"}, "NO_SUCH_API_KEY is not set"),
        ("openai/x", {"key_variable": "TORN_API_KEY"}, "TORN_API_KEY holds a space"),
        ("openai/x", {"key_variable": "DATABASE_URL"}, "ends in _API_KEY"),
        ("openai/x", {"base_url": "ftp://{ours}/v1"}, "must look like"),
        ("openai/x", {"base_url": "http://me:pw@{ours}/v1"}, "may not hold a password"),
        ("openai/x", {"temperature": float("nan")}, "temperature is from 0 to 2"),
        ("openai/x", {"max_tokens": 0}, "token limit is from 1"),
        ("openai/x", {"input_price": 1}, "both input and output"),
        ("openai/x", {"frames": -1}, "from 0 to 32 frames"),
        ("openai/x", {"prompt": "$briefing $state"}, r"has \$state, but only \$briefing"),
        ("openai/x", {"prompt": "Help."}, r"needs \$briefing"),
        ("anthropic/x", {"image_detail": "low"}, "no image detail"),
        ("anthropic/x", {"reasoning_effort": "minimal"}, "one of none, low"),
        ("openai-realtime/x", {"temperature": 1}, "no temperature"),
        ("oracle", {"added_delay_s": 61}, "from 0 to 60"),
        ("local/x", {}, "Only an admin"),
        ("my_lab:Coach", {}, "Only an admin"),
    ],
)
def test_a_wrong_assistant_is_refused_with_the_cause(
    name, settings, message, monkeypatch, model_server
):
    if url := settings.get("base_url"):
        settings = {"base_url": url.format(ours=model_server.root.removeprefix("http://"))}
    for api in filter(lambda api: api.service, providers.APIS.values()):
        for variable in (api.service.url_variable, *api.service.key_variables):
            monkeypatch.delenv(variable, raising=False)
    monkeypatch.setenv("TORN_API_KEY", "sk-one\ntwo")
    with pytest.raises(BadInputError, match=message):
        registry.check(AssistantSettings(name, **settings))


def test_a_streaming_model_can_only_be_an_assistant(model_server):
    with pytest.raises(BadInputError, match="There is no model"):
        providers.check(AssistantSettings("openai-realtime/x", base_url=model_server.url))


class Echo(Watcher):
    async def reply(self, observation, on_draft):
        text = observation.dialogue[-1].text
        if text.startswith("Fail"):
            raise KeyError(text)
        return Reply(f" {text}\0", flag="made up") if text != "Forget" else None


async def test_a_class_of_ones_own_is_an_assistant_and_its_bugs_are_not_silence(monkeypatch):
    monkeypatch.setenv("MY_API_KEY", "sk-the-secret")
    settings, episode, results = AssistantSettings(f"{__name__}:Echo"), new_episode(), []
    for text in ("Stop.", "Fail with sk-the-secret", "Forget"):
        user_says(episode, text)
        results.append(await call(settings, episode))
    echo, failed, forgot = results
    assert echo.reply == Reply("Stop.", flag="other")
    assert isinstance(failed.fault, SetupError)
    assert "KeyError: 'Fail with [key]' (test_model.py, line" in failed.error
    assert "a Reply was expected" in forgot.error


class Clumsy(Watcher):
    def see(self, picture):
        raise ValueError("Not a PNG.")

    async def reply(self, observation, on_draft):
        return Reply("Go on.", usage=(1, 2) if observation.dialogue else Usage(1, 2))

    async def close(self):
        raise OSError("Already shut.")


async def test_a_bug_outside_reply_stops_no_clock_and_loses_no_episode(caplog):
    assistant, episode = registry.make(AssistantSettings(f"{__name__}:Clumsy")), new_episode()
    assistant.see(Picture(0, b"frame"))
    first, second = [await consult(assistant, Observation.of(episode, []), 60) for _ in range(2)]
    assert (first.outcome, second.reply) == ("outage", Reply("Go on.", usage=Usage(1, 2)))
    assert "ValueError: Not a PNG." in first.error
    user_says(episode, "Hello.")
    third = await consult(assistant, Observation.of(episode, []), 60)
    assert "a Usage was expected" in third.error
    await assistant.close()
    assert "OSError: Already shut." in caplog.text


@pytest.mark.parametrize(
    ("path", "message"),
    [
        ("no_such_lab.Coach", "cannot be imported.*No module named 'no_such_lab'"),
        (f"{__name__}.call", "not a subclass"),
        (f"{__name__}:Watcher", "needs `async def reply"),
    ],
)
def test_a_wrong_class_is_refused_with_the_cause(path, message):
    with pytest.raises(BadInputError, match=message):
        registry.check(AssistantSettings(path), admin=True)


@pytest.mark.parametrize(
    ("raw", "text", "flag", "notes", "malformed"),
    [
        ("Chop it.", "Chop it.", None, "old", False),
        ("<think>Hm.</think> Chop it.", "Chop it.", None, "old", False),
        ("", "", None, "old", False),
        ('""', "", None, "old", False),
        ('{"say": "Stop!", "mistake": "raw_food", "notes": "n"}', "Stop!", "raw_food", "n", False),
        ('{"say": "Stop!", "mistake": "Raw food"}', "Stop!", "raw_food", "old", False),
        ('Sure!\n```json\n{"say": "Go.", "mistake": null}\n```', "Go.", None, "old", True),
        ("{'say': 'Go.', 'mistake': None, 'notes': 'n',}", "Go.", None, "n", True),
        ('{"say": "Stop!", "mistake": "made up"}', "Stop!", "other", "old", False),
        ('{"say": "", "mistake": "raw_food"}', "", None, "old", False),
        ('{"say": "Go.", "notes": "cut o', "Go.", None, "old", True),
        ('{"say": "Go.", "mistake": nu', "Go.", None, "old", True),
        ('{"say": ["Go."]}', "", None, "old", True),
        ('"say": "Go."}', "", None, "old", True),
        ('{"say": "Half \\ud83c"}', "Half ?", None, "old", False),
    ],
)
def test_replies_are_read_as_far_as_they_can_be(raw, text, flag, notes, malformed):
    reply = read_reply(raw, {"raw_food"}, "old")
    assert (reply.text, reply.flag, reply.notes, reply.malformed) == (text, flag, notes, malformed)


def stream(reader, raw):
    drafts, observation = [], Observation.of(new_episode(), [])
    on_text = reader.drafts(observation, drafts.append)
    for length in range(1, len(raw) + 1):
        on_text(Completion(raw[:length]))
    return drafts, reader.reply(observation, Completion(raw))


@pytest.mark.parametrize(
    "raw",
    [
        r'{"mistake": "raw_food", "say": "No \"cr\u00e8me\" \ud83c\udf45!", "notes": "Secret"}',
        '```json\n{"notes": "Secret", "say": "Go on.", "mistake": "none"}\n``` Bye.',
        '<think>{"say": "Secret"}</think>{"say": "Go on."}',
        'I could say {"say": "Secret. Two."} but no.</think>{"say": "Go on."}',
        'Or ```json\n{"say": "Secret."}``` maybe.[/THINK]```json\n{"say": "Go on."}```',
    ],
)
def test_drafts_only_grow_and_hold_only_what_the_reply_will_say(raw):
    drafts, reply = stream(Reader(prompting.STOCK_PROMPT), raw)
    assert all(reply.text.startswith(draft.text) for draft in drafts)
    assert drafts == sorted(drafts, key=lambda draft: len(draft.text))
    assert drafts[-1].text == reply.text != ""
    assert {draft.flag for draft in drafts if draft.text} == {reply.flag}


def test_plain_text_streams_once_a_model_is_known_to_talk_plainly():
    reader = Reader(prompting.STOCK_PROMPT)
    first, second = (stream(reader, "Go on.")[0] for _ in range(2))
    assert (first[-1].text, second[1].text, second[-1].text) == ("", "Go", "Go on.")


@pytest.mark.parametrize(
    ("model", "text", "masked"),
    [
        ("openai/gpt-4o-mini", "I'm GPT-4o mini by OpenAI.", "I'm # by #."),
        ("openai/x", "As Claude 3.5, I say: chop.", "As #, I say: chop."),
        ("openai/Acme/Zebra-VL-7B", "zebra vl 7b, from ACME. Zebra2 too.", "#, from #. # too."),
        ("openai/pan-7b", "I am Pan-7B. Turn on the pan.", "I am #. Turn on the pan."),
        ("openai/pan-7b", "As Pan, I would heat the pan.", "As #, I would heat the pan."),
        ("the-version", "Have a look at the card.", "Have a look at the card."),
        ("openai/open-zebra-7b", "Open it. I am open to it.", "Open it. I am open to it."),
        ("openai/command-r", "I'm Command. Command R says so.", "I'm #. # says so."),
        ("local/step-3", "The next step is a local file.", "The next step is a local file."),
        ("pan-7b", "Pan 7B says: use the pan.", "# says: use the pan."),
        ("o3", "This is o3.", "This is #."),
        ("openai/cho", "Chop the tomato.", "Chop the tomato."),
    ],
)
def test_an_assistant_cannot_name_itself(model, text, masked):
    assert mask(text, [model], lambda word: "pan" in word) == masked.replace("#", "[name hidden]")
