"""A model as the interpreter of a training: what needs no PyTorch."""

import shutil
from pathlib import Path

import pytest
from django.core.management import CommandError, call_command

from simulators.bench.driver import play
from simulators.bench.rewarding import oracle_lines
from simulators.bench.spending import LimitError, Spending, SpendingLimits
from simulators.core.errors import BadInputError
from simulators.core.settings import ModelSettings
from simulators.frames import camera
from simulators.training.recipe import conditions_of, read_recipe, suites_of
from simulators.training.record import Folder
from studies.runs.management.commands import train
from studies.runs.models import ModelProfile
from tests.simulators.training.conftest import MODEL, PRICED

pytestmark = pytest.mark.django_db
WITH_A_MODEL = ["smolvlm", "--set", f"interpreter={MODEL}"]


@pytest.fixture(autouse=True)
def data(tmp_path, monkeypatch):
    monkeypatch.setenv("IVG_DATA_DIR", str(tmp_path))
    monkeypatch.setattr(train, "check_installed", lambda policy: None)
    monkeypatch.setattr(camera, "check", lambda: None)
    monkeypatch.setattr(camera, "use_cache", lambda folder: None)
    return tmp_path


def begun(*changes):
    recipe, folder = read_recipe("smolvlm", changes), Folder("smolvlm-0")
    folder.path.mkdir(parents=True, exist_ok=True)
    folder.begin(recipe)
    return recipe, folder


@pytest.mark.usefixtures("reader")
@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ([], "Give it a limit on calls or on cost"),
        (["--max-cost", "5"], f"needs the prices of {MODEL}"),
        (["--max-calls", "0"], "not a whole number from 1"),
    ],
)
def test_a_hosted_interpreter_needs_a_limit_that_can_be_kept(arguments, message, model_server):
    with pytest.raises(CommandError, match=message):
        call_command("train", *WITH_A_MODEL, *arguments)
    assert model_server.asked == []


@pytest.mark.usefixtures("reader")
def test_a_wrong_key_stops_a_training_before_it_begins(model_server, data):
    model_server.status = 401
    (data / "models.yaml").write_text(PRICED)
    with pytest.raises(CommandError, match=f"{MODEL} cannot be used. HTTP 401"):
        call_command(
            "train", *WITH_A_MODEL, "--max-cost", "5", "--models", str(data / "models.yaml")
        )
    assert Folder.all() == []


@pytest.mark.usefixtures("reader")
def test_settings_come_from_the_file_or_the_training_as_it_began_or_a_profile(data):
    recipe, folder = read_recipe("smolvlm", [f"interpreter={MODEL}"]), Folder("smolvlm-0")
    ModelProfile.objects.create(name=MODEL, max_tokens=7)
    assert train._with_settings(recipe, folder, None).models[0].max_tokens == 7
    begun(f"interpreter={MODEL}", f"models=[{{name: {MODEL}, max_tokens: 8}}]")
    assert train._with_settings(recipe, folder, None).models[0].max_tokens == 8
    (data / "models.yaml").write_text(PRICED)
    given = train._with_settings(recipe, folder, data / "models.yaml")
    assert given.models == (ModelSettings(MODEL, input_price=10, output_price=50),)
    with pytest.raises(BadInputError, match="another `models`"):
        folder.begin(given)


@pytest.mark.usefixtures("reader")
def test_spending_is_stored_and_counts_towards_the_limit_after_a_restart(
    model_server, admin_client
):
    recipe, folder = begun(f"interpreter={MODEL}", f"models={PRICED}")
    suite = suites_of(recipe)[1]
    scenario = suite.scenarios[0]
    task, nagger = suite.task(scenario), conditions_of(recipe, "nagger")
    with pytest.raises(LimitError, match="limit of 1 calls"):
        play(task, scenario, nagger, 0, meter=folder.meter(SpendingLimits(max_calls=1)))
    assert folder.spending == Spending(1, 100, 20, cost=0.002)

    again = Folder(folder.name).meter(SpendingLimits(max_cost=0.003))
    with pytest.raises(LimitError, match=r"limit of \$0.003. So far: 2 calls, \$0.0040"):
        oracle_lines(task, scenario, conditions_of(recipe), 0, again)
    assert len(model_server.asked) == folder.spending.calls == 2
    assert f"read by {MODEL}: 2 calls, $0.0040" in admin_client.get("/trainings/smolvlm-0/").text


def test_a_training_from_before_there_was_a_choice_opens_and_resumes(data, admin_client):
    """The files in stored/ were written by release 0.1.0."""
    shutil.copytree(Path(__file__).parent / "stored", data / "trainings")
    assert "interpreter" not in (data / "trainings/smolvlm-0/recipe.json").read_text()
    assert "nagger" in admin_client.get("/trainings/smolvlm-0/").text
    recipe, folder = begun()
    assert (folder.recipe.interpreter, folder.spending) == ("grammar", Spending())
    assert [update.number for update in folder.updates()] == [0]
    old = folder.evaluation("nagger").suite_version
    folder.set_aside_evaluations(old)
    stored = (folder.path / "evaluation-nagger.json").read_bytes()
    folder.set_aside_evaluations(suites_of(recipe)[1].version)
    assert folder.evaluation("nagger") is None
    assert (folder.path / f"evaluations-{old[:12]}/evaluation-nagger.json").read_bytes() == stored
    with pytest.raises(BadInputError, match="another `interpreter`"):
        begun(f"interpreter={MODEL}")
