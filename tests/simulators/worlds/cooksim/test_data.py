import shutil

import pytest

from simulators.core.errors import BadInputError
from simulators.worlds import open_world
from simulators.worlds.cooksim.tasks import DATA, load_tasks


def edited(tmp_path, file, old, new):
    folder = shutil.copytree(DATA, tmp_path / "data")
    text = (folder / file).read_text()
    assert old in text
    (folder / file).write_text(text.replace(old, new, 1))
    return folder


def test_twelve_dishes_and_ten_kitchens_are_all_in_use():
    tasks = load_tasks().values()
    assert (len({task.name for task in tasks}), len({task.place for task in tasks})) == (12, 10)


def test_a_new_dish_is_a_row_of_data(tmp_path):
    soup = "- {name: soup, title: Soup, parts: [[tomato, cooked], [onion, cooked], [bun, raw]]}"
    tasks = load_tasks(
        edited(tmp_path, "dishes.yaml", "- name: caprese", f"{soup}\n- name: caprese")
    )
    assert open_world(tasks["cooksim/soup/bistro"]).plan()


@pytest.mark.parametrize(
    ("file", "old", "new", "message"),
    [
        ("dishes.yaml", "[mozzarella, chopped]", "[brie, chopped]", "`parts` of caprese.*brie"),
        ("dishes.yaml", "[bun, raw]", "[bun, cooked]", "bun cannot be cooked"),
        ("dishes.yaml", "[tomato, chopped]", "[tomato, diced]", r"\$\[0\].parts"),
        ("dishes.yaml", "ordered:", "orderd:", "unknown field `orderd`"),
        ("dishes.yaml", "name: breakfast", "name: caprese", "`name` caprese is used twice"),
        ("kitchens.yaml", '"C.@..#"', '"C.@.?#"', "`map` of nook: unknown symbol"),
        ("kitchens.yaml", '"C....S"', '"C....#"', "`map` of nook: there is no pass"),
        ("kitchens.yaml", '"C....S"', '"C####S"', "cannot be reached"),
        ("kitchens.yaml", '"C.@..#"', '"C.@P.#"', "exactly one side"),
        ("rules.yaml", "chop_ticks: 4", "chop_ticks: 0", "chop_ticks"),
        ("rules.yaml", "looks_like: bun", "looks_like: bap", "`looks_like` of doughnut"),
        ("rules.yaml", "cookers:", "cookers: [", "line"),
    ],
)
def test_a_fault_in_the_data_is_reported_with_its_file_and_field(tmp_path, file, old, new, message):
    with pytest.raises(BadInputError, match=f"(?s)^{file}: .*{message}"):
        load_tasks(edited(tmp_path, file, old, new))
