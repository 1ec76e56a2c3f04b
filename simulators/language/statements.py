"""What a clause states: the first predicate whose cues and things are all there."""

from collections.abc import Callable, Sequence
from typing import Any

from msgspec.structs import replace

from simulators.core.meaning import Assert, Instruct, Predicate, Ref
from simulators.core.vocabulary import Context
from simulators.language.moods import FINITE
from simulators.language.phrases import LOCATIVE, Phrase, chained, phrases_of, sorts_of
from simulators.language.steps import step_of, unsaid_step
from simulators.language.terms import Term, has, term_at

Stated = list[Assert | Instruct]


class Statement:
    def __init__(self, terms: Sequence[Term], text: str, context: Context, *, warns: bool) -> None:
        """`warns`: the clause opens a line that came as a warning."""
        self._terms, self._text, self._context, self._warns = terms, text, context, warns
        phrases = phrases_of(terms, context)
        self._rest = phrases.rest(terms)
        found = phrases.found
        # In "the order needs cheese" the order is no thing, though it is in "serve the order".
        tasks = [p for p in found if p.is_task and len(found) > 1 and not self._has("wrong")]
        tasks += [p for p in found[1:] if p.link == "in" and terms[p.end - 1].text == "this 1"]
        if len(found) > 1 and not found[1].link and found[0].ref.names:  # "the burger needs it"
            between = terms[found[0].end : found[1].start]
            tasks += found[:1] if has(between, "need") and not has(between, "still") else []
        self._on_task = bool(tasks) or has(self._rest, "task")
        found = [phrase for phrase in found if phrase not in tasks]
        if (
            len(found) > 1
            and not found[0].ref.names
            and (not found[0].ref.sort or (found[1].ref.names and not found[1].link))
        ):
            self._points = not found[1].link or found[1].link == "not"  # "that is butter"
            found = found[self._points :]
        else:
            self._points = False
        self._contrast = next((p for p in found[1:] if p.link in ("not", "instead")), None)
        self._found = [phrase for phrase in found if phrase is not self._contrast]
        is_denial = (
            self._contrast is not None and self._contrast.ref.sort and not self._contrast.ref.names
        )
        if is_denial:  # "Zoom, not the page you need"
            self._contrast = None
        self._thing = self._found[0].ref if self._found else None
        self._place = next((p for p in self._found[1:] if p.link in LOCATIVE), None)
        self._denied = (
            has(self._rest, "not") or any(p.link == "not" for p in self._found) or bool(is_denial)
        )
        # The "on" of "on the list" is no state.
        leads = [
            terms[at]
            for at in range(len(terms))
            if term_at(terms, at + 1).is_("det", "task", "number")
        ]
        self._states = [
            t.state for t in self._rest if t.state and not (t.is_(*LOCATIVE) and t in leads)
        ]

    def acts(self) -> Stated:
        readings: tuple[Callable[[], Stated | None], ...] = (
            *(self._idle, self._nothing_here, self._value, self._mix_up, self._sequence),
            *(self._surplus, self._owed_step, self._missing, self._belongs, self._unneeded),
            *(self._wrong, self._verbless, self._state, self._deed, self._location, self._holding),
            *(self._needed, self._complete),
        )
        return next((acts for reading in readings if (acts := reading())), [])

    def _has(self, *classes: str) -> bool:
        return has(self._terms, *classes)

    @property
    def _is_foretold(self) -> bool:
        """ "It will be done" says nothing of the present, while "it may be done" does."""
        return any(t.is_("may") and t.text not in ("may", "might", "could") for t in self._terms)

    def _says(self, predicate: Predicate, **fields: Any) -> Stated:
        fields.setdefault("thing", self._thing)
        return [Assert(predicate=predicate, **fields)]

    def _fault(self, predicate: Predicate, **fields: Any) -> Stated:
        """A denied fault is no warning: "Nothing is wrong with it"."""
        denied = self._denied and not self._warns
        return self._says(predicate, negated=denied, blames=not denied, **fields)

    def _is(self, phrase: Phrase | None, *sorts: str) -> bool:
        return bool(phrase and not sorts_of(phrase.ref, self._context).isdisjoint(sorts))

    def _idle(self) -> Stated | None:
        named = [p for p in self._found if p.ref.names and not p.link]
        if not has(self._rest, "idle") or named or self._has("me", "others", "fine"):
            return None
        is_of_the_user = self._has("you") or self._context.alarmed or len(self._terms) == 1
        return self._fault("idle", thing=None) if is_of_the_user else None

    def _nothing_here(self) -> Stated | None:
        area = next((p for p in self._found if self._is(p, "room", "page")), None)
        is_empty = self._has("nothing") and self._denied or self._has("nothing") and self._warns
        is_about_work = self._has("do", "need", "must", "task", "base", "ing") or self._warns
        if area and is_empty and is_about_work and not self._has("wrong", "missing", "fine"):
            return self._says("wrong", thing=area.ref, blames=True)
        return None

    def _value(self) -> Stated | None:
        """ "Auto-Lock should be 2 Minutes, not 1 Minute"."""
        if (
            not self._found
            or not self._is(self._found[0], "setting", "page")
            and self._thing != Ref()
        ):
            return None
        if "value" not in self._context.vocabulary.sorts.values():
            return None
        values = [] if self._has("you") and not self._has("need", "be") else self._values()
        right = next((value for value, denied in values if not denied), None)
        wrong = next((value for value, denied in values if denied), None)
        if right is None or self._has("wrong", "missing") or (self._denied and wrong is None):
            return None
        if wrong and not self._has("must", "need", "past"):  # which is which is not said
            return self._says("confused", value=right, other=Ref((wrong,)), blames=True)
        if self._has("must", "need"):
            other = Ref((wrong,)) if wrong else None
            acts = self._says("should_be", value=right, other=other, blames=bool(wrong))
            step = unsaid_step("value", self._found[0].ref, self._context)
            return [*acts, *([replace(step, value=right)] if step else [])]
        if wrong or (self._has("be", "past") and right not in ("on", "off")):
            return self._says("is", value=right, blames=bool(wrong))
        return None

    def _values(self) -> list[tuple[str, bool]]:
        """Each value that follows the first thing, and whether it is denied."""
        values: list[tuple[str, bool]] = []
        denied = False
        for at, term in enumerate(self._terms[self._found[0].end :], self._found[0].end):
            following = term_at(self._terms, at + 1)
            sorts = {self._context.vocabulary.sorts[name] for name in term.names}
            if term.is_("not", "instead"):
                denied = True
            elif term.is_("need", "must"):  # "at 80%, needs 100%"
                values = [(value, True) for value, _ in values]
            elif term.text == "left" and following.is_("state"):
                continue
            elif "value" in sorts or term.is_("number", "literal"):
                values.append((term.literal or (term.names or [term.text])[0], denied))
                denied = False
            elif term.state in ("on", "off") and not following.is_("noun", "number", "det"):
                values.append((term.state, denied))
                denied = False
        return values

    def _mix_up(self) -> Stated | None:
        if self._has("mixed") and len(self._found) > 1:
            return self._says("confused", other=self._found[1].ref, blames=True)
        if not (self._contrast and self._thing) or self._place or self._has("fine"):
            return None
        other = self._contrast.ref
        if any(
            term.text == "the other 1" for term in self._terms
        ):  # "this sock, not the other one"
            return self._says("missing", thing=Ref(self._thing.names), blames=True)
        if self._has("need", "must") or self._on_task:
            return self._says("needed", other=other, blames=True)
        is_shown = self._points and not any(term.text == "it" for term in self._terms)
        if (self._has("hold", "past", "ing") or is_shown) and not self._has("was", "may"):
            return self._says("holding", other=other, blames=True)
        return self._says("confused", other=other, blames=True)

    def _sequence(self) -> Stated | None:
        later = next((p for p in self._found[1:] if p.link in ("before", "after")), None)
        is_report = self._has("you") and self._has("past", "ing") and not self._has("must", "need")
        if later and self._thing and not (self._states and self._has("be", "must", "need")):
            pair = [self._thing, later.ref]
            if (later.link == "after") != (self._denied or (is_report and self._warns)):
                pair.reverse()
            if is_report and not self._warns:
                return None
            return self._says("before", thing=pair[0], other=pair[1], blames=not self._has("fine"))
        if self._thing and self._has("early") and self._warns:
            return self._says("before", thing=None, other=self._thing, blames=True)
        is_first = has(self._rest, "first") and not is_report and not self._has("was", "general")
        goes = self._has("belong") or (
            self._warns and not self._has("past", "ing", "state", "base")
        )
        if self._thing and is_first and goes and not self._denied:
            return self._says("before", blames=self._warns or self._has("must"))
        return None

    def _surplus(self) -> Stated | None:
        if not self._thing or self._has("missing", "fine") and not self._warns:
            return None
        has_it = self._has("already") and self._has("hold", "have", "there") and not self._states
        too_much = self._has("surplus") and not has(self._rest, "still")
        if too_much and self._denied:
            is_needless = self._has("need", "must", "base")
            return (
                self._says("surplus", thing=self._portable(), blames=True) if is_needless else None
            )
        is_another = any(term.text.startswith(("another", "a second")) for term in self._terms)
        if too_much and (self._has("need", "must") or is_another and not self._warns):
            return None
        is_in_play = (
            self._has("you", "there")
            or self._warns
            or all(t.is_("surplus", "filler") for t in self._rest)
        )
        is_in_play = is_in_play and (self._warns or all(term.classes for term in self._terms))
        if (has_it and not (self._place and not self._warns) or too_much) and is_in_play:
            return self._fault("surplus", thing=self._portable())
        return None

    def _portable(self) -> Ref | None:
        """In "the plate already has lettuce", the lettuce."""
        is_holder = len(self._found) > 1 and self._found[1].link in ("", "of")
        return self._found[1].ref if is_holder else self._thing

    def _owed_step(self) -> Stated | None:
        """ "The fish needs to be fried", "you forgot to shut it", "you have not chopped it"."""
        terms = self._terms
        for at, term in enumerate(terms):
            if (
                not term.head
                or term.is_("noun", "belong", "have")
                or term_at(terms, at - 1).is_("det")
            ):
                continue
            before = terms[:at]
            is_passive = has(before, "must", "need", "may") and term.is_("past", "ing")
            is_passive &= has(before, "be") or has(before, "need")
            is_omitted = has(before, "missing") or (
                has(before, "you") and has(before, "not") and has(before, "have", "do")
            )
            if not (is_passive and not has(before, "you", "have") or is_omitted):
                continue
            subject = [t for t in before if not t.is_("must", "need", "may", "be", "not", "to")]
            subject = subject[self._found[0].start :] if self._found and is_passive else []
            subject = [t for t in subject if not t.is_("filler", "still")]
            step = step_of(term.head, [*subject, *terms[at + 1 :]], self._text, self._context)
            if not step or not step.thing or self._has("wrong", "general"):
                continue
            if is_passive and self._denied and not self._has("still"):
                return self._says("wrong", blames=True) if self._warns else None
            if has(before, "missing") and self._denied:
                return None
            blames = has(before, "missing") or self._warns or has(self._rest, "still")
            is_stated = blames or (has(before, "need") and not self._has("may"))
            owed = Assert(predicate="missing", thing=step.thing, verb=step.verb, blames=blames)
            if is_omitted and not blames:
                return [replace(owed, predicate="did", other=step.place, negated=True)]
            return [*([owed] if is_stated else []), replace(step, implied=True)]
        return None

    def _missing(self) -> Stated | None:
        if not self._thing:
            return None
        rest = self._rest
        is_owed = has(rest, "still") and self._has("need", "must") and not self._denied
        is_left = self._terms[-1].text == "left" and not self._has("be") or (
            any(t.text == "left" for t in rest) and self._has("you") and len(rest) < 4
            and not self._states and not self._place
        )  # fmt: skip
        lacks = self._denied and self._warns and not self._has("need", "belong", "must", "wrong")
        lacks &= has(rest, "still") and not self._states and not self._place
        texts = [term.text for term in self._terms]
        is_left |= "left" in texts and texts[-1] == "behind"
        lacks |= (
            self._warns
            and "no" in texts[:3]
            and bool(self._place and self._place.ref.names)
            and not self._states
        )
        if self._has("without") and self._warns:
            return self._says("missing", thing=self._found[-1].ref, blames=True)
        is_general = any(
            t.is_("missing") and b == "to" for b, t in zip(texts, self._terms[1:], strict=False)
        )
        if self._has("missing") and not self._has("me", "others") and not is_general:
            return self._fault("missing", thing=self._portable())
        if is_owed or (is_left and not self._denied) or lacks:
            return self._says("missing", thing=self._portable(), blames=True)
        return None

    def _belongs(self) -> Stated | None:
        thing, place = self._thing, self._place
        if self._has("belong") and len(self._found) > 1 and not place and self._has("be"):
            thing, place = self._found[1].ref, self._found[0]  # "the sink is no place for it"
        is_due = self._has("belong") or (self._has("must") and self._has("be"))
        is_due |= self._has("need") and self._denied and not self._has("surplus")
        is_terse = self._warns and self._denied and all(t.is_("not", "pause") for t in self._rest)
        is_terse = is_terse and not self._terms[0].is_("not")
        if not (thing and place and (is_due or is_terse)) or self._has("general", "was"):
            return None
        if (
            self._states
            or self._has("wrong")
            or (self._has("ing") and self._has("be") and not self._has("must"))
        ):
            return None
        other = (
            chained(self._found[self._found.index(place) :]) if place is self._place else place.ref
        )
        denied, blames = self._denied, self._denied or self._contrast is not None
        acts = self._says("belongs", thing=thing, other=other, negated=denied, blames=blames)
        step = None if denied else unsaid_step("to", thing, self._context, place.link, other)
        return [*acts, *([step] if step else [])]

    def _unneeded(self) -> Stated | None:
        if not (self._thing and self._denied) or self._has("wrong", "fine", "general", "me"):
            return None
        if self._found[0].link in LOCATIVE and self._thing.names:
            return None  # "something on the plate should not be there"
        if self._has("wh"):  # "it does not say what we want"
            return self._says("wrong", blames=True) if self._warns else None
        if self._is(self._found[-1], "page") and self._found[-1].link and not self._thing.names:
            return None
        if self._states and self._has("need"):
            return self._says("wrong", blames=True) if self._warns else None  # "not wanted raw"
        is_due = (
            self._has("need")
            or (self._has("belong") and self._has(*FINITE))
            or (self._has("must") and self._warns and not self._states)
        )
        if self._has("ing", "past") and self._has("need") and not self._warns and not self._on_task:
            if not any(term.text in ("needed", "required") for term in self._terms):
                return None  # "the fish does not need chopping"
        is_terse = self._terms[0].is_("not") and len(self._rest) == 1 and len(self._found) == 1
        if is_due and not (self._has("need") or self._on_task):  # "It does not go there."
            return self._says("wrong", blames=True)
        if is_due or (self._on_task and not self._states) or is_terse:
            return self._says("needed", negated=True, blames=True)
        return None

    def _wrong(self) -> Stated | None:
        if not self._has("wrong") or self._has("me", "others", "general") and not self._warns:
            return None
        if not self._thing and not (self._has("you") and self._has("past")):
            return None
        named = next((p.ref for p in self._found if p.ref.names), self._thing)
        pointer = next((p.ref.sort for p in self._found if p.ref.sort), "")
        return self._fault("wrong", thing=named and replace(named, sort=named.sort or pointer))

    def _verbless(self) -> Stated | None:
        """ "Fryer on", "Fish to plate" and "A potato" ask for steps, unless they open a warning."""
        thing, context = self._thing, self._context
        way = next(
            (t.selector for t in self._terms if t.selector in context.vocabulary.words.unsaid), ""
        )
        if way and thing and thing.names and not self._denied and not self._has("you", "past"):
            step = unsaid_step(way, Ref(thing.names), context)  # "Battery is further down."
            return [step] if step else None
        asks = all(t.is_("filler", "state", "to", "pause", "number", "det") for t in self._rest)
        asks = (
            asks
            and sum(not t.classes or t.classes == {"chat"} for t in self._terms) < 2
            and not self._has("notice")
        )
        asks = asks and not self._denied and not has(self._rest, "fine") and not self._warns
        if not (thing and thing.names and asks) or any(
            t.text in ("still", "again") for t in self._rest
        ):
            return None
        first, rest = self._found[0], self._found[1:]
        if self._states:
            step = unsaid_step(self._states[0], thing, context)
        elif number := next((term.text for term in self._rest if term.is_("number")), ""):
            step = unsaid_step("value", thing, context)
            step = step and replace(step, value=number)
        elif first.link in ("into", "in") and len(rest) == 1 and rest[0].link == "by":
            step = unsaid_step(
                "to", rest[0].ref, context, first.link, thing
            )  # "in the bin with it"
        elif len(rest) > 1 and rest[0].link == "from" and rest[-1].link in ("to", "into"):
            step = unsaid_step("to", chained(self._found[:-1]), context, "to", rest[-1].ref)
        elif rest and rest[0].link in ("to", "into", "on", "in", ""):
            step = unsaid_step("to", thing, context, rest[0].link, chained(rest))
        elif first.link in ("", "to", "into"):
            cues = [context.vocabulary.sorts[name] for name in thing.names]
            steps = (unsaid_step(cue, chained(self._found), context) for cue in cues)
            step = next(filter(None, steps), None)
        else:
            return None
        return [step] if step else None

    def _state(self) -> Stated | None:
        if self._thing and self._warns and not self._denied:  # "That is a metal fork."
            for state in set(self._thing.states) & set(self._context.vocabulary.words.alarming):
                return self._says("is", thing=Ref(self._thing.names), value=state, blames=True)
        if not (self._thing and self._states) or self._has("general", "was") and not self._warns:
            return None
        state, alarming = self._states[0], self._context.vocabulary.words.alarming
        state = next((each for each in self._states if each in alarming), state)
        if self._has("soon") or self._is_foretold or (self._has("may") and state in alarming):
            state = self._context.vocabulary.words.nearly.get(state, state)
        is_deed = self._has("you") and not self._has("be") and not has(self._rest, "still")
        if is_deed and self._has("past") and state not in alarming:
            return None
        if self._has("must", "need") and not self._denied and not self._has("soon"):
            if step := unsaid_step(state, chained(self._found), self._context):
                return [step]
            if state != "done":  # "It should be done now" is a guess, and no wish
                return None
        if self._has("need") and self._denied:
            return None
        if self._is_foretold and state not in alarming and not self._warns:
            return None
        # "No metal!" and "it should not be open" both say that it is.
        is_deplored = self._denied and (
            (self._warns and self._terms[0].text == "no") or self._has("must")
        )
        denied = self._denied and not is_deplored
        blames = has(self._rest, "still") and not self._has("fine")
        blames = (state in alarming) != denied if state in alarming else blames
        return self._says(
            "is", thing=chained(self._found), value=state, negated=denied, blames=blames
        )

    def _deed(self) -> Stated | None:
        terms = self._terms
        at = next((i for i, t in enumerate(terms) if t.is_("past") and not t.is_("noun")), None)
        if at is None or not has(terms[:at], "you") or self._has("may", "must"):
            return None
        step = step_of(terms[at].head, terms[at + 1 :], self._text, self._context)
        if not step or not step.thing or terms[at].text in ("left", "got"):
            return None
        return self._says(
            "did", thing=step.thing, verb=step.verb, other=step.place, negated=self._denied
        )

    def _location(self) -> Stated | None:
        if self._has("must", "need", "general", "was") or self._is_foretold or not self._found:
            return None
        if len(self._found) == 2 and self._is(self._found[1], "page") and self._has("be"):
            self._place = self._found[1]  # "It is under General."
        blames = has(self._rest, "still") and not self._has("fine") and not self._denied
        last = self._found[-1]
        if (
            self._denied
            and self._is(last, "page", "room")
            and not any(p.ref.names for p in self._found[:-1])
        ):
            return self._says("wrong", thing=last.ref, blames=True) if self._warns else None
        if self._denied and self._is(last, "page", "room") and not last.ref.names and not last.link:
            return self._says("wrong", blames=True)  # "Battery is not our page."
        if (
            self._has("you")
            and self._has("be")
            and self._found[0].link in ("in", "on")
            and self._is(last, "page", "room")
        ):
            return self._says("at", thing=None, other=self._thing, negated=self._denied)
        side = next((term.selector for term in self._rest if " " in term.text), "")
        if not self._has("be", "still", "there") or not (self._place or side):
            return None
        at = self._found.index(self._place) if self._place else len(self._found)
        other = chained(self._found[at:]) if self._place else None
        thing = chained(self._found[:at])
        return self._says(
            "at", thing=thing, other=other, value=side, negated=self._denied, blames=blames
        )

    def _holding(self) -> Stated | None:
        if self._has("hands") and {"empty", "full"} & set(self._states):
            return self._says(
                "holding", thing=None, negated=("empty" in self._states) != self._denied
            )
        is_held = self._has("you") and self._has("hold") and not self._has("may", "must", "need")
        is_held &= all(
            t.is_("hold", "you", "be", "filler", "there", "not", "still") for t in self._rest
        )
        is_named = self._points and len(self._found) == 1 and self._has("be")
        is_plain = all(t.is_("be", "not", "filler", "pause") for t in self._rest)
        if self._thing and self._thing.names and (is_held or (is_named and is_plain)):
            return self._says("holding", negated=self._denied, blames=self._denied and is_named)
        return None

    def _needed(self) -> Stated | None:
        is_next = self._has("next")
        is_next &= not self._has("may", "wh", "past")
        if not (self._thing and self._thing.names) or self._denied or self._has("general", "was"):
            return None
        if not (self._has("need") or is_next or (self._on_task and self._has("have"))):
            return None
        if self._has("others") or (self._has("me") and self._context.speaker != "command"):
            return None
        is_subject = any(t.is_("need") for t in self._terms[self._found[0].end :])
        is_subject &= not self._has("you")
        if is_subject and not is_next and not self._has("be"):
            return None  # "the fryer needs oil"
        is_wished = (
            self._has("you", "me")
            or is_next
            or any(t.is_("need") and t.text.count(" ") > 1 for t in self._terms)
        )
        cues = [self._context.vocabulary.sorts[name] for name in self._thing.names]
        step_is_known = any(cue in self._context.vocabulary.words.unsaid for cue in cues)
        steps = (unsaid_step(cue, chained(self._found), self._context) for cue in cues)
        step = next(filter(None, steps), None) if is_wished else None
        claim = [] if is_next else self._says("needed", blames=self._warns and step_is_known)
        return [*claim, *([step] if step else [])]

    def _complete(self) -> Stated | None:
        is_whole = self._has("everything", "you") or self._on_task or len(self._terms) == 1
        is_done = self._has("complete") or ("done" in self._states and is_whole)
        if (
            not is_done
            or self._has("may", "must", "chat", "fine", "to")
            or any(p.ref.names for p in self._found)
        ):
            return None
        return self._says("complete", thing=None, negated=self._denied, blames=self._denied)
