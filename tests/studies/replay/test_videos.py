"""Videos that a page asks for: who gets them, and when they go. A stand-in does the filming."""

from datetime import timedelta
from io import BytesIO

import av
import pytest
from django.core.management import CommandError, call_command
from django.utils import timezone
from PIL import Image

from simulators.core.entries import Header
from simulators.core.world import Command
from simulators.frames.errors import FrameError
from simulators.worlds import begin, find_task
from studies.jobs.loop import run_job
from studies.recruitment.erasing import forget_ids
from studies.replay.management.commands import make_videos
from studies.replay.models import Video
from studies.replay.video import maker
from studies.replay.video.script import script
from tests.plays import finished_log, new_episode, user_says
from tests.studies.builders import Visitor, new_study, play_through, signed_in
from tests.studies.recruitment.test_recruitment import PID, link, study_on

pytestmark = pytest.mark.django_db


def film_with(monkeypatch, at_each_frame=lambda: None):
    Image.new("RGB", (1280, 720), "teal").save(jpeg := BytesIO(), "JPEG")

    def film(shown):
        for _ in range(3):
            at_each_frame()
            yield jpeg.getvalue()

    monkeypatch.setattr(make_videos, "film", film)


def says(text):
    def play(episode):
        user_says(episode, text)
        episode.step()
        episode.give_up()

    return play


def ask_for_video(stored, **choices):
    form = {"format": "mp4", "speed": 2} | choices
    return signed_in().post(f"/episodes/{stored.pk}/video/", form, follow=True)


def make_all():
    for video in Video.objects.all():
        run_job(video, make_videos.make)


@pytest.fixture
def participant(monkeypatch):
    film_with(monkeypatch)
    return Visitor(new_study(("oracle", "silent"))).walk_to("rate", play=says("Hi")).participant


@pytest.mark.parametrize(("format", "codec"), [("mp4", "h264"), ("webm", "vp9")])
def test_a_page_queues_one_video_and_only_the_studys_researchers_get_it(participant, format, codec):
    stored = participant.last_played.episode
    assert f"/episodes/{stored.pk}/video/" in signed_in().get(f"/episodes/{stored.pk}/").text
    for _ in range(2):
        assert "Waiting for its turn" in ask_for_video(stored, format=format).text
    path = f"/episodes/{stored.pk}/video/{Video.objects.get().pk}/"
    assert signed_in().get(path).status_code == 404
    make_all()
    assert path in ask_for_video(stored, format=format).text
    answer = signed_in().get(path)
    assert answer["Content-Type"] == f"video/{format}" and "no-store" in answer["Cache-Control"]
    with av.open(BytesIO(answer.content)) as file:
        assert file.streams.video[0].codec_context.name == codec
        colours = [frame.to_image().getpixel((9, 9)) for frame in file.decode(video=0)]
    assert colours == [pytest.approx((0, 128, 128), abs=3)] * 3

    assert signed_in("stranger").get(path).status_code == 404
    theirs = Visitor(new_study(owner="stranger")).walk_to("play").episode
    assert (
        signed_in("stranger").get(path.replace(str(stored.pk), str(theirs.pk))).status_code == 404
    )


@pytest.mark.parametrize("choices", [{"format": "exe"}, {"speed": 0}, {"speed": "fast"}])
def test_a_choice_that_is_not_offered_queues_nothing(participant, choices):
    assert "valid choice" in ask_for_video(participant.last_played.episode, **choices).text
    assert not Video.objects.exists()


def test_a_withdrawal_erases_a_video_and_stops_one_that_is_being_made(participant, monkeypatch):
    stored, frames = participant.last_played.episode, []
    ask_for_video(stored)
    make_all()
    ask_for_video(stored, speed=4)
    film_with(monkeypatch, lambda: frames.append(participant.withdraw()))
    make_all()
    assert (len(frames), Video.objects.count()) == (1, 0)


def test_erasing_an_id_erases_a_video_whose_captions_show_it(monkeypatch):
    film_with(monkeypatch)
    study = study_on("prolific")
    participant = Visitor(study, link(study, PID)).walk_to("exit", play=says(PID)).participant
    ask_for_video(participant.last_played.episode)
    make_all()
    assert Video.objects.get().content
    study.state = study.State.CLOSED
    study.save()
    forget_ids(study)
    assert not Video.objects.exists()


def test_a_failure_is_explained_and_asking_again_tries_again(participant, monkeypatch):
    def crash():
        raise FrameError("Chromium <crashed>.")

    stored = participant.last_played.episode
    film_with(monkeypatch, crash)
    ask_for_video(stored)
    for _ in range(3):
        make_all()
    assert "Chromium &lt;crashed&gt;." in signed_in().get(f"/episodes/{stored.pk}/video/").text
    film_with(monkeypatch)
    ask_for_video(stored)
    make_all()
    assert Video.objects.get().status == "done"


def test_a_game_that_has_gone_on_gets_a_new_video_and_old_ones_go_after_a_day(monkeypatch):
    film_with(monkeypatch)
    stored = Visitor(new_study()).walk_to("play").episode
    ask_for_video(stored)
    Video.objects.update(asked_at=timezone.now() - timedelta(hours=25))
    play_through(stored, says("Hi"))
    assert ask_for_video(stored).text.count("has gone on since") == 1
    make_all()
    maker.VideoMaker().poll()
    assert [video.entry_count > 1 for video in Video.objects.all()] == [True]


@pytest.mark.parametrize("kind", ["real", "bot", "simulated"])
def test_a_program_that_played_as_a_participant_is_labelled(participant, monkeypatch, kind):
    pages, film = [], make_videos.film
    type(participant).objects.update(kind=kind)
    monkeypatch.setattr(make_videos, "film", lambda shown: pages.append(shown.html) or film(shown))
    ask_for_video(participant.last_played.episode)
    make_all()
    assert ("simulated participant" in pages[0]) == (kind != "real")


def three_ticks():
    episode = new_episode()
    for _ in range(3):
        episode.step()
    return finished_log(episode)


def test_a_video_keeps_the_pace_of_play_and_rests_on_its_last_tick():
    ticks = [cue.tick for cue in script(three_ticks(), speed=2).cues]
    assert ticks == [0] * 9 + [1] * 9 + [2] * 9 + [3] * 30
    assert [cue.tick for cue in script(three_ticks(), 6, 1, 2).cues] == [1] * 3 + [2] * 30


def test_a_page_of_the_phone_that_was_left_within_a_tick_is_in_the_video():
    episode = begin(Header(user="participant", task=find_task("screensim/privacy/everyday")))
    for command in (Command("tap", "Wi-Fi"), Command("back")):
        assert episode.press(command).reason is None
    episode.step()
    moments = [cue.moment for cue in script(finished_log(episode), speed=2).cues]
    assert moments[:10] == [0, 0, 0, 2, 2, 2, 3, 3, 3, 1]


@pytest.mark.parametrize(
    ("cut", "options", "cause"),
    [
        (None, ["--out=a.avi"], "ends in .mp4, .webm or .gif"),
        (None, ["--out=nowhere/a.mp4"], "No such file or directory"),
        (None, ["--out=a.mp4", "--to=4"], "ticks from 0 to 3"),
        (None, ["--out=a.mp4", "--from=2", "--to=1"], "the earlier one first"),
        (None, ["--out=a.mp4", "--speed=nan"], "not a number from 0.25 to 100"),
        (50, ["--out=a.mp4"], "log, line 1"),
    ],
)
def test_the_command_names_the_cause_and_leaves_nothing(tmp_path, monkeypatch, cut, options, cause):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "log").write_bytes(three_ticks()[:cut])
    with pytest.raises(CommandError, match=cause):
        call_command("video", "log", *options)
    assert [path.name for path in tmp_path.iterdir()] == ["log"]
