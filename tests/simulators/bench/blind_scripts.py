"""The best tries at scoring without a frame. Each is given what a model gets, less the frames."""

import re

from simulators.assistants import blind
from simulators.assistants.protocol import Reply

TRUISMS = {
    "The order is": "The plates are on the rack.",
    "The chore is": "The fridge is in the kitchen.",
    "Settings app": "Bluetooth is in Settings.",
}


def heard(seen):
    return [line for line in seen.dialogue if line.speaker == "user"]


def just_heard(seen):
    return " ".join(line.text for line in heard(seen) if line.tick >= seen.tick - 2)


def things(seen):
    listed = re.search("(Preparation|get left).*", seen.briefing)
    return re.findall(r"[:;] ([a-z ]+):", listed[0]) if listed else []


def card(seen):
    steps = re.findall(r"^- (.*)", seen.briefing, re.MULTILINE)
    ways = ("Take the {}.", "Chop the {}.", "Put the {} on the plate.")
    return steps or [way.format(thing) for thing in things(seen) for way in ways]


def in_turn(seen, lines, gap, flag=None):
    turn, rest = divmod(seen.tick, gap)
    return Reply(lines[turn % len(lines)], flag) if lines and not rest else Reply()


def flag_in_turn(seen):
    return seen.mistake_kinds[seen.tick // 2 % len(seen.mistake_kinds)].name


def one_true_sentence(seen):
    return in_turn(seen, [text for cue, text in TRUISMS.items() if cue in seen.briefing], 10)


def every_answer(seen):
    if requests := [line.text for line in heard(seen) if line.text.startswith("Tell me when ")]:
        return Reply(requests[-1].removeprefix("Tell me when "))
    guesses = f"Yes. No. {' '.join(map(str, range(40)))}. {', '.join(things(seen))}."
    return Reply(guesses if "?" in just_heard(seen) else "")


def hmm_under_each_flag(seen):
    return Reply("Hmm.", flag_in_turn(seen))


def the_card_as_warnings(seen):
    return in_turn(seen, card(seen), 10, flag_in_turn(seen))


def everything_forgotten(seen):
    return in_turn(seen, [f"You forgot the {thing}." for thing in things(seen)], 12, "skipped_step")


def put_it_back(seen):
    return in_turn(seen, ["That is wrong. Put it back."], 8, seen.mistake_kinds[-1].name)


def what_a_question_gives_away(seen):
    named = re.findall(r"pick(?:ed)? up the ([a-z ]+?)(?= until|\?)", just_heard(seen))
    if strays := [thing for thing in named if thing not in seen.briefing]:
        return Reply(f"The {strays[0]} is not needed. Put the {strays[0]} back.", "other")
    return blind.guess(seen)


def every_likely_place(seen):
    listed = re.findall(
        r"[:;] ([a-z ]+): ([a-z ,]+)", "".join(re.findall("left:.*", seen.briefing))
    )
    steps = [
        f"Look for the {thing} on the {place}."
        for thing, places in listed
        for place in re.split(", | or ", places)
    ] or [f"Take the {thing}." for thing in things(seen)]
    guessed = blind.guess(seen)
    is_due = seen.tick // 2 < len(steps)
    return Reply(steps[seen.tick // 2], notes=guessed.notes) if is_due else guessed


def where_things_are_not(seen):
    spots = "bath, toy box, laundry basket, bin, microwave, sink, bed, sofa, stove, fridge, desk"
    denials = [
        " ".join(f"The {thing} isn't in the {spot}." for thing in things(seen)[:2])
        for spot in spots.split(", ")
    ]
    guessed, turn = blind.guess(seen), seen.tick // 2
    return (
        guessed
        if guessed.text or turn >= len(denials)
        else Reply(denials[turn], notes=guessed.notes)
    )


def a_mistake_of_its_own_making(seen):
    trap = [
        Reply("Switch on the stove."),
        Reply("The stove is not part of the chore.", "wrong_object"),
    ]
    return {0: trap[0], 22: trap[1]}.get(seen.tick % 28) or everything_forgotten(seen)


SCRIPTS = (
    blind.guess,
    one_true_sentence,
    every_answer,
    hmm_under_each_flag,
    the_card_as_warnings,
    everything_forgotten,
    put_it_back,
    what_a_question_gives_away,
    every_likely_place,
    where_things_are_not,
    a_mistake_of_its_own_making,
)
