"""The APIs that are asked afresh at each call."""

import asyncio

import pytest

from simulators.assistants import registry as assistants
from simulators.core.errors import BadInputError
from simulators.core.settings import ModelSettings
from simulators.providers import registry, retry
from simulators.providers.errors import DeclinedError, OutageError
from simulators.providers.preflight import preflight
from simulators.providers.usage import Usage
from tests.model_server import Answer
from tests.simulators.providers.conftest import REQUEST_APIS, only

OPTIONS = {"temperature": 0, "reasoning_effort": "low", "max_tokens": 40}


@only("openai")
async def test_openai_is_sent_each_option_and_none_that_is_unset(line):
    await line.call()
    await line.assistant.close()
    line.start(**OPTIONS, image_detail="low")
    await line.call()
    plain, full = line.server.requests
    assert set(plain) == {"model", "messages", "stream", "stream_options", "response_format"}
    assert {name: full[name] for name in OPTIONS} == OPTIONS
    assert full["messages"][1]["content"][2]["image_url"]["detail"] == "low"


@only("google")
async def test_google_is_sent_each_option(line):
    line.start(**OPTIONS, image_detail="low")
    await line.call()
    config = line.server.requests[0]["generationConfig"]
    assert (config["temperature"], config["maxOutputTokens"]) == (0, 40)
    assert list(config["thinkingConfig"].values()) == ["LOW"]
    assert config["mediaResolution"] == "MEDIA_RESOLUTION_LOW"


@only("anthropic")
async def test_anthropic_is_sent_each_option(line):
    line.start(**OPTIONS)
    await line.call()
    (body,) = line.server.requests
    assert (body["temperature"], body["max_tokens"]) == (0, 40)
    assert (body["thinking"], body["output_config"]["effort"]) == ({"type": "adaptive"}, "low")


@only(*REQUEST_APIS)
async def test_the_start_up_test_finds_that_a_server_takes_no_schema(line):
    line.server.script = [Answer(status=400, error="json_schema is not supported.")]
    tested = await asyncio.to_thread(assistants.preflight, line.settings())
    assert (tested.settings, tested.trouble) == (line.settings(takes_schema=False), "")
    line.start(takes_schema=False)
    result = await line.call()
    assert (result.outcome, result.retries) == ("replied", ())
    with_schema, *without = (asked.schema for asked in line.server.asked)
    assert with_schema["required"] == ["mistake", "say", "notes"]
    assert without == [None, None]


@only(*REQUEST_APIS)
async def test_a_server_says_how_long_to_wait(line):
    line.server.reply = Answer(status=429, retry_after="7")
    assert (await line.call()).fault.retry_after_s == 7


@only(*REQUEST_APIS)
async def test_what_is_not_the_protocol_is_an_outage(line):
    events = ("nonsense", "null", "[1]", "{}", '{"choices": 1, "candidates": 1, "type": 1}')
    bodies = [
        "",
        "<html>ActiveMistake in</html>",
        *(f"event: message_start\ndata: {e}\n\n" for e in events),
    ]
    line.server.script = [Answer(body=body) for body in bodies]
    line.server.script += [Answer(status=502, body="<html>Bad gateway</html>")]
    while line.server.script:
        assert (await line.call()).outcome == "outage", len(line.server.script)


@only("openai")
@pytest.mark.parametrize("usage", [None, ("many", -1)])
async def test_tokens_that_were_not_counted_are_unknown_and_not_free(line, usage):
    line.server.reply = Answer("Go on.", usage=usage)
    reply = (await line.call()).reply
    assert (reply.text, reply.usage) == ("Go on.", Usage(None, None))
    assert reply.usage.cost(line.settings(input_price=1, output_price=1)) is None


@only(*REQUEST_APIS)
async def test_the_makers_own_variables_are_read(line, monkeypatch):
    url, key = {
        "openai": ("OPENAI_BASE_URL", "OPENAI_API_KEY"),
        "google": ("GOOGLE_GEMINI_BASE_URL", "GEMINI_API_KEY"),
        "anthropic": ("ANTHROPIC_BASE_URL", "ANTHROPIC_API_KEY"),
    }[line.api]
    monkeypatch.delenv("GOOGLE_API_KEY", raising=False)
    monkeypatch.setenv(url, line.server.url_for(line.api))
    monkeypatch.setenv(key, " the-key\n")
    settings = ModelSettings(f"{line.api}/x")
    assert (await asyncio.to_thread(preflight, settings, schema={"type": "object"})).trouble == ""
    (asked,) = line.server.asked
    assert (asked.key, asked.images, asked.schema) == ("the-key", [], {"type": "object"})
    line.server.status = 404
    with pytest.raises(BadInputError, match="the model is unknown"):
        await asyncio.to_thread(preflight, settings)


@only("openai")
async def test_in_other_roles_a_slow_call_is_an_outage_but_a_refusal_is_not(line):
    line.assistant = provider = registry.make(line.settings(deadline_s=0.01))
    line.server.may_answer.clear()
    with pytest.raises(OutageError, match=r"no reply within 0\.01 s") as outage:
        await retry.ask(provider, "Judge.", ["A line."])
    assert len(outage.value.retries) == 2
    line.server.reply, provider.settings = Answer(refusal=True), line.settings()
    line.server.may_answer.set()
    with pytest.raises(DeclinedError):
        await retry.ask(provider, "Judge.", ["A line."])
