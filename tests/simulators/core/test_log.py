import pytest

from simulators.core import log
from simulators.core.errors import LogError, RefusedError
from simulators.worlds import replay
from tests.plays import assistant_says, do, finished_log, new_episode, user_says


@pytest.fixture
def lines():
    episode = do(new_episode(), "take a tomato")
    user_says(episode, "你好\u2028café 🍔\n")
    assistant_says(episode, "Chop it.")
    episode.attempt("juggle")
    return finished_log(do(episode, "chop it", "step south")).decode().split("\n")[:-1]


def rebuilt(lines):
    return replay("\n".join(lines).encode(), whole=True)


def index_of(lines, text):
    return next(index for index, line in enumerate(lines) if text in line)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_log_survives_being_saved_by_another_editor(lines, encoding):
    episode = replay("\r\n".join([*lines, "", ""]).encode(encoding), whole=True)
    assert log.encode(episode.entries).decode() == "\n".join([*lines, ""])


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('"version":1', '"version":2', "format version 2"),
        ('"world":"cooksim"', '"world":"moon"', "no world 'moon'"),
        ('"chop_ticks":4', '"chop_ticks":"x"', "chop_ticks"),
        ('"thing":"tomato"', '"thing":"apple"', "disagrees with the rules"),
        ('"verb":"chop","target":"board-1"', '"verb":"chop","target":"pan-1"', "chopping board"),
        ('"won":false', '"won":true', "disagrees with the rules"),
        ('"type":"line"', '"type":"shout"', "not a log entry"),
        ('"call":1', '"call":7', "does not follow its call"),
    ],
)
def test_an_edited_log_is_reported_with_its_line(lines, old, new, cause):
    index = index_of(lines, old)
    lines[index] = lines[index].replace(old, new)
    with pytest.raises(LogError, match=f"^line {index + 1}: .*{cause}"):
        rebuilt(lines)


def test_an_edit_that_only_moves_the_cook_is_caught_by_the_final_state(lines):
    with pytest.raises(LogError, match=f"^line {len(lines)}: the log disagrees"):
        rebuilt([line.replace('"detail":"south"', '"detail":"east"') for line in lines])


def test_no_tick_can_be_dropped_unnoticed(lines):
    ticks = [index for index, line in enumerate(lines) if '"type":"tick"' in line]
    assert len(ticks) > 5
    for index in ticks:
        with pytest.raises(LogError):
            rebuilt(lines[:index] + lines[index + 1 :])


def test_a_cut_off_log_is_reported(lines):
    with pytest.raises(LogError, match="line 5: the log stops before"):
        rebuilt(lines[:5])
    with pytest.raises(LogError, match="line 6: not a log entry"):
        rebuilt([*lines[:5], lines[5][:9]])
    with pytest.raises(LogError, match="starts with a header"):
        rebuilt(lines[1:])
    with pytest.raises(LogError, match="empty"):
        rebuilt([])


def test_the_time_limit_ends_an_episode_for_good():
    episode = do(new_episode(limit_ticks=5), "wait 9")
    assert (episode.tick, episode.end.reason, episode.end.won) == (5, "time_limit", False)
    assert episode.attempt("take a tomato").reason == "The episode is over."
    with pytest.raises(RefusedError):
        episode.step()
    assert episode.entries[-1] is episode.end
