"""How replies and requests really end. The bodies are shaped as the services send them."""

import asyncio
import json
import socket

import pytest

from simulators.assistants import registry
from simulators.assistants.replies import read_reply
from simulators.core.errors import BadInputError
from simulators.core.settings import ModelSettings
from simulators.providers import gemini
from simulators.providers import registry as providers
from simulators.providers.errors import SetupError
from simulators.providers.preflight import preflight
from simulators.providers.prompt import Prompt
from simulators.providers.role import RoleModel
from tests.model_server import Answer
from tests.simulators.providers.conftest import only

ENDINGS = [
    ("openai", "length", ""),
    ("openai", "length", "<think>First the tomato"),
    ("openai", "length", "Let me look at the frames. " * 30),
    ("openai", "length", '{"mistake": null, "sa'),
    ("openai", "abort", '{"say": "Take a tom'),
    ("openai", "something_new", '{"say": ""}'),
    ("openai", "stop", "<think>First the tomato"),
    ("google", "MAX_TOKENS", ""),
    ("google", "OTHER", ""),
    ("anthropic", "max_tokens", ""),
    ("anthropic", "model_context_window_exceeded", '{"say": "Take'),
    ("anthropic", "schema_enforcement_failed", ""),
]


def error(status, /, **fields):
    return Answer(status=status, body=json.dumps({"error": fields}))


def google_429(message, *details):
    return error(429, code=429, status="RESOURCE_EXHAUSTED", message=message, details=details)


def stream_of(*chunks):
    return Answer(body="".join(f"data: {json.dumps(chunk)}\n\n" for chunk in chunks))


QUOTA = "You exceeded your current quota, please check your plan and billing details."
WAIT_38 = {"@type": "type.googleapis.com/google.rpc.RetryInfo", "retryDelay": "38s"}


def violation(period):
    quota = {"quotaId": f"GenerateRequestsPer{period}PerProjectPerModel-FreeTier"}
    return {"@type": "type.googleapis.com/google.rpc.QuotaFailure", "violations": [quota]}


@pytest.mark.parametrize(("line", "reason", "text"), ENDINGS, indirect=["line"])
async def test_a_reply_that_ends_before_its_answer_is_not_silence(line, reason, text):
    line.server.reply = Answer(text, finish_reason=reason)
    result = await line.call()
    assert (result.outcome, result.reply.text) == ("unfinished", "")
    assert (result.reply.finish_reason, result.reply.usage.input_tokens) == (reason, 100)
    with pytest.raises(BadInputError, match=f"cannot be used.*`{reason}`"):
        await asyncio.to_thread(registry.preflight, line.settings())


@only("openai")
@pytest.mark.parametrize(
    ("text", "reason", "outcome", "said"),
    [
        ("", "stop", "replied", ""),
        ('{"mistake": null, "say": "", "notes": "The pan is', "length", "malformed", ""),
        ('{"mistake": null, "say": "Take a tomato.", "no', "length", "malformed", "Take a tomato."),
    ],
)
async def test_what_was_said_or_left_unsaid_before_the_end_stands(
    line, text, reason, outcome, said
):
    line.server.reply = Answer(text, finish_reason=reason)
    result = await line.call()
    assert (result.outcome, result.reply.text) == (outcome, said)


@only("openai")
async def test_in_other_roles_too_an_unfinished_reply_is_named_and_refused_at_the_start(line):
    line.server.reply = Answer('{"a": 1}', finish_reason="abort")
    model = RoleModel(line.settings())
    value, use = await model.ask(Prompt("Say."), ["Now."], {}, lambda fields: fields)
    await model.close()
    assert (value, use.outcome, use.finish_reason) == (None, "unfinished", "abort")
    with pytest.raises(BadInputError, match="`abort`"):
        await asyncio.to_thread(preflight, line.settings())


@pytest.mark.parametrize(
    ("line", "answer"),
    [
        ("openai", error(429, message=QUOTA, type="insufficient_quota", code=None)),
        ("openai", error(429, message="No credits.", type="x", code="credit_balance_exhausted")),
        ("openai", stream_of({"error": {"message": QUOTA, "code": "insufficient_quota"}})),
        ("anthropic", error(400, message="You have reached your specified API usage limits.")),
        ("anthropic", error(429, message="Limit.", error_code="enforced_spend_limit_reached")),
        ("google", google_429(QUOTA, violation("Day"), WAIT_38)),
        ("google", google_429("Your prepayment credits are depleted.")),
    ],
    indirect=["line"],
)
async def test_an_account_with_nothing_left_stops_at_once_with_the_cause(line, answer):
    line.server.reply = answer
    result = await line.call(back_off=None)
    assert isinstance(result.fault, SetupError)
    assert "credit, quota or spending limit" in result.error
    assert len(line.server.asked) == 1


@only("google")
async def test_gemini_says_in_the_body_how_long_to_wait(line):
    line.server.reply = google_429(QUOTA, violation("Minute"), WAIT_38)
    fault = (await line.call()).fault
    assert (isinstance(fault, SetupError), fault.retry_after_s) == (False, 38)


@only("google")
async def test_a_handshake_that_stalls_is_an_outage(line, monkeypatch):
    monkeypatch.setattr(gemini, "CONNECT_SECONDS", 0.05)
    with socket.create_server(("127.0.0.1", 0)) as mute:
        line.start(base_url=f"https://127.0.0.1:{mute.getsockname()[1]}")
        result = await line.call(deadline_s=20)
    assert (result.outcome, "ConnectTimeout" in result.error) == ("outage", True)


@only("openai")
async def test_one_flagged_input_costs_one_call(line):
    metadata = {"reasons": ["violence"], "flagged_input": "over the usage limits ... knife"}
    message = "This model requires moderation. Your input was flagged."
    line.server.script = [error(403, code=403, message=message, metadata=metadata)]
    assert [(await line.call()).outcome for _ in range(2)] == ["refused", "replied"]


@only("openai")
async def test_content_may_come_as_a_list_of_parts(line):
    thinking = {"type": "thinking", "thinking": [{"type": "text", "text": "Hmm."}]}
    delta = {"content": [thinking, {"type": "text", "text": "Take a plate."}]}
    line.server.reply = stream_of({"choices": [{"delta": delta, "finish_reason": "stop"}]})
    assert (await line.call()).reply.text == "Take a plate."


@pytest.mark.parametrize(
    ("host", "sent"),
    [
        ("x.services.ai.azure.com", {"max_completion_tokens": 9}),
        ("x.cognitiveservices.azure.com", {"max_completion_tokens": 9}),
        ("openrouter.ai", {"max_tokens": 9, "provider": {"require_parameters": True}}),
    ],
)
def test_a_host_is_sent_options_in_the_form_that_it_takes(host, sent):
    """No call is made."""
    provider = providers.make(ModelSettings("openai/x", max_tokens=9, base_url=f"https://{host}"))
    assert provider._options(None) == sent


@pytest.mark.parametrize(
    "tag",
    ["</think>", "</thinking>", "[/THINK]", "◁/think▷", "</seed:think>", "<|END_THINKING|>"],
)
@pytest.mark.parametrize("answer", ['{"say": "Chop it."}', "Chop it."])
def test_only_the_final_answer_counts(tag, answer):
    raw = f'Perhaps {{"mistake": "stall", "say": "Serve it."}}. No, it is raw.\n{tag}\n\n{answer}'
    reply = read_reply(raw, ["stall"], "")
    assert (reply.text, reply.flag, reply.malformed) == ("Chop it.", None, False)


def test_a_tag_that_a_reply_only_quotes_cuts_nothing_off():
    reply = read_reply('{"say": "Chop it.", "notes": "They typed </think>."}', [], "")
    assert (reply.text, reply.notes) == ("Chop it.", "They typed </think>.")


def like_ollama(context, tokens_an_image):
    """It drops the dialogue when the prompt does not fit, and counts only what is left."""

    def answer(request):
        kept = len(request.system.split()) + tokens_an_image * len(request.images)
        whole = kept + len(request.text.split())
        usage = {"prompt_tokens": whole if whole <= context else kept, "completion_tokens": 1}
        choice = {"delta": {"content": '{"say": ""}'}, "finish_reason": "stop"}
        return stream_of({"system_fingerprint": "fp_ollama", "choices": [choice], "usage": usage})

    return answer


@only("openai")
@pytest.mark.parametrize(
    ("context", "tokens_an_image", "cause"),
    [(32_000, 5, "takes no images"), (4096, 64, "context is too small"), (32_000, 64, None)],
)
async def test_the_start_up_test_finds_what_ollama_would_drop(
    line, context, tokens_an_image, cause
):
    line.server.reply = like_ollama(context, tokens_an_image)
    testing = asyncio.to_thread(registry.preflight, line.settings())
    if cause:
        with pytest.raises(BadInputError, match=cause):
            await testing
    else:
        assert (await testing).trouble == ""
