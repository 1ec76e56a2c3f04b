"""What needs no PyTorch."""

import pytest
from django.core.management import CommandError, call_command

from simulators.assistants import registry
from simulators.assistants.trained import checkpoint
from simulators.core.errors import BadInputError
from simulators.core.settings import AssistantSettings
from simulators.training.recipe import read_recipe
from tests.plays import BURGER, advice, world_after


def test_the_papers_recipe_has_12_updates_of_24_episodes():
    recipe = read_recipe("paper")
    assert (recipe.updates, recipe.groups * recipe.group_size) == (12, 24)
    assert read_recipe("paper", ["reward.excess=0.1", "policy.rank=4"]).reward.excess == 0.1


def test_every_line_of_the_small_menu_is_read_as_a_warning_about_one_thing():
    world = world_after(BURGER)
    for line in read_recipe("small").policy.menu[1:]:
        heard = advice(world, line)
        assert heard.warns and len(heard.things) == 1 and not heard.unread, line


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["tiny"], "no recipe 'tiny'. Choose paper, small, smolvlm"),
        (["--set", "evaluation_suite=train"], "overlap: 40 tasks"),
        (["--set", "suite=control", "--set", "evaluation_suite=bench"], "overlap"),
        (["--set", "group_size=1"], r">= 2 - at `\$.group_size`"),
        (["--set", "speed=2"], "unknown field `speed`"),
        (["--set", "seed.x.y=2"], "FIELD=VALUE"),
        (["--set", "world=vhsim"], "vhsim has no mistake"),
        (["--set", "interpreter=gramar"], "no interpreter 'gramar'. Choose grammar or"),
        (["--set", "models=[{name: openai/other}]"], "settings of the `interpreter` only"),
        (["--name", "../elsewhere"], "letters, digits"),
    ],
)
def test_bad_input_is_refused_with_the_cause(arguments, message):
    with pytest.raises(CommandError, match=message):
        call_command("train", *arguments)


def test_without_the_extra_train_says_what_to_install(monkeypatch):
    monkeypatch.setattr(checkpoint, "find_spec", lambda name: name not in ("torch", "peft"))
    with pytest.raises(CommandError, match=r"pip install torch peft$"):
        call_command("train", "smolvlm")


@pytest.mark.parametrize("name", ["trained/", "trained/none/0", "trained/../../etc/1"])
def test_an_unknown_checkpoint_is_refused(name):
    with pytest.raises(BadInputError, match="trained/TRAINING/UPDATE"):
        registry.check(AssistantSettings(name))
