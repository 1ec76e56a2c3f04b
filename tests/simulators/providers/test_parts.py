"""Retries, lenient JSON, prompts and costs."""

import json
import subprocess
import sys
from random import Random
from types import SimpleNamespace

import pytest

from simulators.core.errors import BadInputError
from simulators.core.settings import ModelSettings
from simulators.providers import retry
from simulators.providers.errors import OutageError, SetupError, from_status
from simulators.providers.lenient import read_json
from simulators.providers.prompt import Prompt
from simulators.providers.usage import Usage


async def test_only_the_answered_attempt_is_timed(monkeypatch):
    spent = []
    waits = []

    async def sleep(seconds):
        waits.append(seconds)
        spent.append(seconds)

    async def connect():
        spent.append(100)

    async def attempt():
        spent.append(3)
        if faults:
            raise faults.pop(0)
        return "answer"

    monkeypatch.setattr(retry, "time", SimpleNamespace(monotonic=lambda: sum(spent)))
    monkeypatch.setattr(retry, "asyncio", SimpleNamespace(sleep=sleep))
    asked = ("", "30", "nan", "86400")
    faults = [from_status(429, "Wait.", {"retry-after": after}) for after in asked]
    answered = await retry.with_retries(attempt, prepare=connect)
    assert (answered.value, answered.retries) == ("answer", ("HTTP 429: Wait.",) * 4)
    assert answered.seconds == pytest.approx(3)
    assert waits == pytest.approx([1.125 * wait for wait in (1, 30, 4, 60)], rel=1 / 9)


@pytest.mark.parametrize(
    ("status", "message", "kind"),
    [
        (400, "API key not valid.", SetupError),
        (400, "Your credit balance is too low.", SetupError),
        (429, "{'code': 'insufficient_quota'}", SetupError),
        (403, "Not available in your country.", SetupError),
        (529, "Overloaded.", OutageError),
    ],
)
def test_a_fault_of_the_account_is_never_the_assistants_silence(status, message, kind):
    assert type(from_status(status, message)) is kind


@pytest.mark.parametrize(
    ("raw", "fields", "form"),
    [
        (' {"a": 1}\n', {"a": 1}, "clean"),
        ('{"a": "two\nlines"}', {"a": "two\nlines"}, "clean"),
        ('<think>Perhaps {"a": 0}?</think>{"a": 1}', {"a": 1}, "clean"),
        ('```json\n{"a": 1}\n```', {"a": 1}, "wrapped"),
        ('As {requested}: {"a": {"b": 1}} and {"a": 2}', {"a": {"b": 1}}, "wrapped"),
        ('[{"a": 1}]', {"a": 1}, "wrapped"),
        ("{'a': True, b: [1, 2,],}", {"a": True, "b": [1, 2]}, "repaired"),
        ('```\n{"a": {"b": 1}, "c": "x"\n```\nDone!', {"a": {"b": 1}, "c": "x"}, "repaired"),
        ('{"a": "cut o', {"a": "cut o"}, "repaired"),
        ('{"a": "\\ud83c\\u0000"}', {"a": "?"}, "clean"),
        ('{"a":' * 1500, {}, "repaired"),
        ("No object here.", {}, "none"),
        ('<think>Perhaps {"a": 0}', {}, "none"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_json_is_read_as_far_as_it_can_be(raw, fields, form):
    reading = read_json(raw)
    assert (reading.fields, reading.form) == (fields, form)


def test_no_damage_makes_the_reader_raise_or_return_what_cannot_be_stored():
    random = Random(0)
    for _ in range(500):
        raw = list('{"a": "b \\ud83c\\udf45", "c": [1, {"d": null}], "e": true}')
        for _ in range(random.randint(1, 6)):
            raw[random.randrange(len(raw))] = random.choice(["", *"{}[]\"':,\\/#\n`“"])
        fields = read_json("".join(raw)).fields
        assert json.dumps(fields, ensure_ascii=False).encode().startswith(b"{")


def test_a_prompt_has_one_hash_on_every_system_and_values_stay_text(tmp_path):
    (path := tmp_path / "prompt.txt").write_bytes(b"\xef\xbb\xbfSay $what for $5.\r\n")
    prompt = Prompt.read(path)
    assert prompt.hash == Prompt("Say $what for $5.\n").hash != Prompt("Say.").hash
    assert Prompt("abc").hash == "ba7816bf8f01cfea"
    assert prompt.fill(what="$what") == "Say $what for $5.\n"
    with pytest.raises(KeyError, match="what"):
        prompt.fill()


@pytest.mark.parametrize(
    ("data", "cause"),
    [(None, "No such file"), (b" \n", "from 1 to"), (b"a" * 20_001, "20,000"), (b"\xff", "UTF-8")],
    ids=["missing", "blank", "long", "binary"],
)
def test_a_bad_prompt_file_is_refused_with_the_cause(tmp_path, data, cause):
    if data is not None:
        (tmp_path / "prompt.txt").write_bytes(data)
    with pytest.raises(BadInputError, match=cause):
        Prompt.read(tmp_path / "prompt.txt")


def test_a_cost_needs_prices():
    usage = Usage(2_000_000, 100_000)
    assert usage.cost(ModelSettings("openai/x", input_price=1.5, output_price=10)) == 4
    assert usage.cost(ModelSettings("openai/x", input_price=0, output_price=0)) == 0
    assert usage.cost(ModelSettings("openai/x")) is None


def test_no_sdk_is_imported_until_a_model_is_made():
    code = "import sys, simulators.assistants.registry; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert {"openai", "anthropic", "google.genai", "torch", "websockets"}.isdisjoint(loaded)
