import io
import math
from copy import deepcopy
from dataclasses import replace

import pytest
from PIL import Image

from simulators.assistants.protocol import Observation, Picture
from simulators.assistants.trained.checkpoint import build
from simulators.bench.spending import SpendingLimits, SpendingMeter
from simulators.frames import camera
from simulators.training.recipe import read_recipe, suites_of
from tests.plays import new_episode

torch = pytest.importorskip("torch", reason="needs the `train` extra")
from simulators.training.grpo import Learner, advantages, token_losses  # noqa: E402
from simulators.training.warm_start import warm_start  # noqa: E402

pytestmark = pytest.mark.torch


def seeing(colour):
    jpeg = io.BytesIO()
    Image.new("RGB", (1024, 384), colour).save(jpeg, "JPEG")
    return Observation.of(new_episode(), [Picture(0, jpeg.getvalue())])


def test_advantages_are_rewards_standardised_within_the_group():
    assert advantages([1, 0, 0, 1]) == [1, -1, -1, 1]
    assert advantages([0, 0, 3]) == pytest.approx([-(0.5**0.5), -(0.5**0.5), 2**0.5])
    assert advantages([0.3, 0.1 + 0.2, 0.3]) == [0, 0, 0]


def test_without_standardising_a_small_penalty_teaches_less_than_a_win():
    assert advantages([1, 0]) == pytest.approx(advantages([0, -0.02]))
    assert advantages([1, 0], standardise=False) == [0.5, -0.5]
    assert advantages([0, -0.02], standardise=False) == pytest.approx([0.01, -0.01])
    assert advantages([0.3, 0.1 + 0.2], standardise=False) == [0, 0]


@pytest.mark.parametrize(
    ("advantage", "kl", "losses", "slopes"),
    [
        # The ratios are 1.5, 1 and 0.5. A clipped token has no gradient.
        (2, 0, [-2.4, -2, -1], [0, -2, -1]),
        (-1, 0, [1.5, 1, 0.8], [1.5, 1, 0]),
        # The reference is 2, 1 and 1/2 times as likely: r - ln r - 1, with a slope of 1 - r.
        (0, 0.1, [0.1 * (1 - math.log(2)), 0, 0.1 * (math.log(2) - 0.5)], [-0.1, 0, 0.05]),
    ],
)
def test_the_loss_matches_a_worked_example(advantage, kl, losses, slopes):
    new = torch.tensor([0.3, 0.4, 0.1]).log().requires_grad_()
    old, reference = torch.tensor([0.2, 0.4, 0.2]).log(), torch.tensor([0.6, 0.4, 0.05]).log()
    found = token_losses(new, old, reference, advantage, clip=0.2, kl=kl)
    found.sum().backward()
    assert found.tolist() == pytest.approx(losses, abs=1e-6)
    assert new.grad.tolist() == pytest.approx(slopes, abs=1e-6)


@pytest.fixture
def small():
    torch.manual_seed(0)
    return build(read_recipe("small").policy)


def test_an_update_makes_the_better_episodes_choices_likelier(small):
    _, pick = small.act(seeing("red"), sample=False)
    good, bad = pick._replace(line=5), pick._replace(line=9)
    before = small.log_probs([good, bad])
    learner = Learner(small, read_recipe("small", ["learning_rate=0.001"]))
    assert learner.learn([([good], 1), ([bad], -1)])[0] == 0
    rise = small.log_probs([good, bad]) - before
    assert rise[0] > 0 > rise[1]
    assert learner.learn([([good], 1), ([bad], -1)])[0] > 0


@pytest.mark.parametrize("kl", [0, 0.1])
def test_a_group_with_equal_rewards_changes_nothing(small, kl):
    _, pick = small.act(seeing("red"), sample=True)
    before = [parameter.clone() for parameter in small.parameters()]
    learner = Learner(small, read_recipe("small", [f"kl={kl}"]))
    _, gradient = learner.learn([([pick], each) for each in advantages([0.3] * 4)])
    assert gradient == 0
    assert all(map(torch.equal, before, small.parameters()))


@pytest.mark.parametrize("eye_learns", [True, False])
def test_rewards_change_the_eye_only_if_the_recipe_lets_them(eye_learns):
    recipe = read_recipe("small", [f"policy.eye_learns={eye_learns}"])
    policy = build(recipe.policy)
    pick = policy.act(seeing("red"), sample=False)[1]._replace(line=5)
    before = deepcopy((policy.eye, policy.chooser))
    Learner(policy, recipe).learn([([pick], 1)])
    changed = [
        not all(map(torch.equal, old.parameters(), new.parameters()))
        for old, new in zip(before, (policy.eye, policy.chooser), strict=True)
    ]
    assert changed == [eye_learns, True]


def test_the_small_policys_log_probabilities_depend_on_the_frame(small):
    red, blue = (small.act(seeing(c), sample=False)[1]._replace(line=5) for c in ("red", "blue"))
    assert torch.equal(small.log_probs([red]), small.log_probs([red]))
    assert not torch.equal(small.log_probs([red]), small.log_probs([blue]))


def test_a_warm_start_teaches_the_eye_what_is_in_hand(small):
    sizes = ["episodes=1", "frames=12", "eye_passes=150", "chooser_passes=1"]
    recipe = read_recipe("small", [f"warm_start.{size}" for size in sizes])
    shown = []

    def progress(steps, title):
        shown.extend(steps if "frames" in title else [])
        return steps

    warm_start(small, suites_of(recipe)[0], recipe, progress, SpendingMeter(SpendingLimits()))
    assert len({scene.sees.tobytes() for scene in shown}) > 3
    for scene in shown:
        (jpeg,) = camera.draw("cooksim", scene.world.layout(), [scene.world.view()])
        sees = small.eye(torch.tensor(small.pixels(jpeg))[None])[0] > 0
        assert sees.tolist() == scene.sees.tolist()


@pytest.fixture(scope="module")
def smolvlm():
    torch.manual_seed(0)
    policy = build(read_recipe("smolvlm", ["policy.max_tokens=5"]).policy)
    observation = replace(seeing("red"), briefing="Name the colour.", mistake_kinds=())
    return policy, policy.act(observation, sample=True)[1]


def test_only_the_replys_tokens_are_scored_and_on_their_own_frame(smolvlm):
    policy, written = smolvlm
    inputs, reply = dict(policy.inputs(written.observation)), torch.tensor([written.tokens])
    prompt = inputs.pop("input_ids")
    del inputs["attention_mask"]
    # The library's own loss, with every token of the prompt masked out.
    labels = torch.cat([torch.full_like(prompt, -100), reply], dim=1)
    with torch.no_grad():
        theirs = policy.model(input_ids=torch.cat([prompt, reply], dim=1), labels=labels, **inputs)
        ours = policy.log_probs([written])
        other = replace(written.observation, pictures=seeing("blue").pictures)
        on_blue = policy.log_probs([written._replace(observation=other)])
    assert len(ours) == len(written.tokens) > 1
    assert float(-ours.mean()) == pytest.approx(float(theirs.loss), abs=1e-3)
    assert (ours - on_blue).abs().max() > 0.01


def test_an_adapter_learns_and_is_saved_whole(smolvlm, tmp_path):
    policy, written = smolvlm
    policy.save(tmp_path)
    with torch.no_grad():
        before = float(policy.log_probs([written]).sum())
    Learner(policy, read_recipe("smolvlm")).learn([([written], 1)])
    with torch.no_grad():
        assert policy.log_probs([written]).sum() > before
        policy.load(tmp_path)
        assert float(policy.log_probs([written]).sum()) == pytest.approx(before, abs=1e-4)
