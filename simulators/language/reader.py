"""Reads a line's clauses in order, each in the light of those before it."""

from msgspec.structs import asdict, replace

from simulators.core.meaning import Act, Ask, Assert, Forbid, Instruct, Other, Ref, Warn
from simulators.core.vocabulary import Context
from simulators.language import ellipsis, facts, faults
from simulators.language.clause import Clause
from simulators.language.phrases import chained, phrases_of, sorts_of
from simulators.language.references import References
from simulators.language.statement import Statement
from simulators.language.steps import step_of
from simulators.language.terms import FINITE, IT, Term, has, only, says, term_at, without

# Marks an exclamation such as "Wait," which is a warning only if the line goes on to the task.
UNSURE = ("",)
# The first of these that fits a statement is what it says.
_READINGS = (
    *(faults.idle, faults.nothing_here, facts.value, faults.mix_up, faults.sequence),
    *(faults.surplus, faults.owed_step, faults.missing, facts.belongs, faults.unneeded),
    *(faults.wrong, facts.verbless, facts.state, facts.deed, facts.location, facts.holding),
    *(facts.needed, facts.complete),
)
_CONDITIONS = ("if", "when", "once", "unless", "until", "as soon as", "after", "before")


class Reader:
    def __init__(self, clauses: list[Clause], text: str, context: Context) -> None:
        self._clauses, self._text, self._context = clauses, text, context
        self._typed = context.speaker == "command"
        self._last_step: tuple[Clause, Instruct] | None = None
        self._named_in = -1  # the last sentence that named a thing
        self.references = References(context)
        self.acts: dict[Clause, list[Act]] = {}
        for clause in clauses:
            words = clause.words(text)
            self.acts[clause] = [replace(act, words=words) for act in self._read(clause)]
            if has(clause.terms, "noun"):
                self._named_in = clause.sentence

    def _neighbour(self, offset: int) -> Clause | None:
        """Return the clause at an offset from the one that is being read, if any."""
        index = len(self.acts) + offset
        return self._clauses[index] if 0 <= index < len(self._clauses) else None

    def _read(self, clause: Clause) -> list[Act]:
        if alarm := self._alarm(clause):
            return [alarm]
        if news := self._news(clause):
            return [news]
        if topic := self._topic(clause):
            self.references.announce(clause.terms, topic)
            return [Other(small_talk=True)]
        acts = self._step(clause) or self._statement(clause) or [self._leftover(clause)]
        if self._is_a_reason(clause) and not all(map(_is_concrete, acts)):
            return [Other(small_talk=True)]
        return acts

    def _alarm(self, clause: Clause) -> Warn | None:
        """Return the warning of "Careful!" or "Watch out for the pan"."""
        terms, following = without(clause.terms, "filler"), self._neighbour(1)
        if self._typed or not terms:
            return None
        if only(terms, "alarm"):
            return Warn()
        if only(terms, "hesitation") and following and following.joint != "if":
            return Warn(things=UNSURE)
        is_aimed = term_at(terms, 1).is_("by there") and not has(terms, FINITE)
        return self._pointing(clause) if terms[0].is_("alarm") and is_aimed else None

    def _news(self, clause: Clause) -> Assert | None:
        """Return the news in a recalled request: "You asked when the rice is done: now"."""
        whole = [term for each in self._clauses for term in each.terms]
        recalls = says(whole, "asked", "wanted") and has(clause.terms, "state")
        recalls = recalls and clause.terms[0].text == "when"
        is_over = says(clause.terms, "waiting") and says(whole, "over")
        last = self._clauses[-1].terms
        is_deferred = has(last, "not no still soon may number") or has(whole, "may")
        if self._context.alarmed or is_deferred or not (recalls or is_over):
            return None
        awaited = {salient.name for salient in self._context.focus if "done" in salient.fits}
        names = tuple(name for term in clause.terms for name in term.names if name in awaited)
        if not names or self._neighbour(1) is None:
            return None
        self.references.note(clause.terms, [Ref(names)])
        return Assert(predicate="is", thing=Ref(names), value="done")

    def _topic(self, clause: Clause) -> Ref | None:
        """A thing that is named only for the next clause to call it "it"."""
        terms, following = without(clause.terms, "notice"), self._neighbour(1)
        if clause.mood or not following:
            return None
        is_the_warning = self._context.alarmed and not self._has_warned(anywhere=True)
        is_absent = has(clause.terms, "not") and not has(clause.terms, "notice")
        if has(clause.terms, "notice there") and not (is_the_warning or is_absent):
            # That a thing can be seen, or cannot, is said only to lead up to a step.
            terms = [t for t in without(terms, "there be me have not still") if not t.is_loose]
        elif not (has(following.terms, "pronoun") and following.sentence == clause.sentence):
            return None
        phrases = phrases_of(terms, self._context)
        found = [phrase for phrase in phrases.found if phrase.ref.names]
        is_bare = Clause(terms, 0).is_fragment and not has(phrases.rest(terms), "state not")
        is_placed = has(clause.terms, "notice there") and any(p.link for p in found[1:])
        is_a_topic = is_bare and found and not found[0].link
        return chained(found) if is_a_topic and (clause.is_question or not is_placed) else None

    def _is_a_reason(self, clause: Clause) -> bool:
        """Whether the clause only says why a step is due, outside a warning's first sentence."""
        steps = [c for c in self._clauses if c.sentence == clause.sentence and c.mood]
        following = self._neighbour(1)
        leads_on = following is not None and following in steps and following.joint == "so"
        follows = clause.joint == "because" and any(step is not clause for step in steps)
        return (leads_on or follows) and not (self._context.alarmed and clause.sentence == 0)

    # Steps

    def _step(self, clause: Clause) -> list[Act]:
        terms, last, text, context = clause.terms, self._last_step, self._text, self._context
        if clause.mood == "do" and self._only_warns_of(clause):
            clause.mood = None
        before = self._neighbour(-1)
        is_a_way_there = clause.joint == "if" and before and has(before.terms, "notice")
        if is_a_way_there and term_at(terms, 1).is_("you") and term_at(terms, 2).is_("base"):
            clause.mood, clause.verb_at = "do", 2  # "You will see it if you scroll down."
        if clause.mood:
            step = self._with_its_verb(clause)
        elif last and last[0].sentence == clause.sentence and clause.is_an_item:
            return self._next_item(last[1], clause)
        else:
            step = last and ellipsis.the_other_way(
                clause, last[0], bool(last[1].thing), text, context
            )
            if self._typed:
                step = step or ellipsis.typed_without_a_verb(clause, text, context)
            step = step or ellipsis.with_an_unknown_verb(clause, text, context)
        step = step or ellipsis.quoted(clause, context)
        return self._accept(clause, step) if step else []

    def _only_warns_of(self, clause: Clause) -> bool:
        """Whether it only warns: "you could erase it", "do you really want to erase it?"."""
        lead = clause.terms[: clause.verb_at]
        is_first = clause.sentence < self._clauses[-1].sentence
        doubts = says(lead, "really", "sure") or clause.opening.is_("do be")
        is_a_challenge = self._context.alarmed and clause.is_question and (is_first or doubts)
        return is_a_challenge or (has(clause.terms, "wrong") and has(lead, "you may"))

    def _with_its_verb(self, clause: Clause) -> Instruct | None:
        head, rest = clause.terms[clause.verb_at].head, clause.terms[clause.verb_at + 1 :]
        step, before = step_of(head, rest, self._text, self._context), self._neighbour(-1)
        is_headed = before and before.sentence == clause.sentence and before.is_fragment
        is_headed = is_headed and head != "go"
        if before and is_headed and has(before.terms, "noun") and not (step and step.thing):
            # "Fryer: turn on."
            return step_of(head, [IT, *rest], self._text, self._context) or step
        return step

    def _next_item(self, earlier: Instruct, clause: Clause) -> list[Act]:
        """Another thing, as in "take the mug and the plate", or a place: "grab a plate, rack"."""
        context, before = self._context, self._neighbour(-1)
        found = phrases_of(clause.terms, context).found
        if not (earlier.thing and before and self.acts[before]) or found[0].link:
            return []
        takes = context.vocabulary.words.verbs[earlier.verb].takes
        fits = not sorts_of(found[0].ref, context).isdisjoint(takes)
        if fits and clause.joint == "pause" and not earlier.thing.names:  # "Tap that one, General."
            self.acts[before] = [Other(words=earlier.words, small_talk=True)]
            return self._accept(clause, replace(earlier, thing=chained(found)))
        is_alike = not sorts_of(found[0].ref, context).isdisjoint(sorts_of(earlier.thing, context))
        is_listed = clause.joint != "pause" or self._clauses[-1].joint == "and"
        is_a_thing = is_listed and (is_alike or not earlier.place)
        places = found[1:] if is_a_thing else [] if is_alike else found
        place = chained(places) if places else None
        if place and not earlier.place:  # "Put the mug and the plate in the sink."
            self.acts[before] = [
                replace(act, place=place) if isinstance(act, Instruct) else act
                for act in self.acts[before]
            ]
        if not is_a_thing:
            self.references.note(clause.terms, ())
            return [Other(small_talk=True)]
        return self._accept(
            clause, replace(earlier, thing=found[0].ref, place=place or earlier.place)
        )

    def _accept(self, clause: Clause, step: Instruct) -> list[Act]:
        step = self.references.in_step(step, looks_back=self._named_in == clause.sentence)
        self.references.note(clause.terms, (step.thing, step.place), step=True)
        if clause.mood in ("do_not", "no_need"):
            fields = asdict(step)
            del fields["implied"]
            return [Forbid(**fields, mild=clause.mood == "no_need" or step.verb == "wait")]
        self._last_step = clause, step
        return [step] * (2 if clause.terms[-1].text == "twice" else 1)

    # Statements

    def _statement(self, clause: Clause) -> list[Act]:
        terms, is_named_here = self._as_stated(clause), self._named_in == clause.sentence
        if not terms or (clause.joint in ("pause", "and") and clause.is_an_item and is_named_here):
            return []
        warns = self._context.alarmed and not self._has_warned()
        statement = Statement(terms, self._text, self._context, warns=warns)
        acts: list[Act] = []
        refs: list[Ref | None] = []
        for act in next(filter(None, (reading(statement) for reading in _READINGS)), []):
            if isinstance(act, Instruct):
                act = self.references.in_step(act)
                refs += [act.thing, act.place]
            else:
                act = self.references.in_statement(
                    act, looks_back=is_named_here or says(terms, "it")
                )
                refs += [act.thing, act.other]
                if act.thing and not act.thing.names and not act.thing.sort:
                    return []  # there is nothing that "it" could mean
            acts.append(act)
        if acts:
            blames = any(isinstance(act, Assert) and act.blames for act in acts)
            self.references.note(clause.terms, refs, is_near=not blames)
        return acts

    def _has_warned(self, *, anywhere: bool = False) -> bool:
        """Whether the line has said what is wrong, and this is its last sentence or clause."""
        said = (act for acts in self.acts.values() for act in acts)
        sentence = self._clauses[len(self.acts)].sentence
        is_last = self._neighbour(1) is None or 0 < sentence == self._clauses[-1].sentence
        return (is_last or anywhere) and any(
            isinstance(act, Assert) or (isinstance(act, Warn) and act.things not in ((), UNSURE))
            for act in said
        )

    def _as_stated(self, clause: Clause) -> list[Term]:
        """The terms of what the clause says is so. None for a condition or a real question."""
        terms, opening = clause.terms, clause.opening
        is_a_promise = clause.joint == "and" and has(terms, "complete")  # "and you are done"
        is_a_step = clause.mood and not has(terms[clause.verb_at + 1 :], FINITE)
        if clause.joint == "if" or is_a_promise or is_a_step:
            return []
        if not (clause.is_question and opening.is_(FINITE, "wh")) or opening.is_("missing"):
            return terms
        at = terms.index(opening)
        if term_at(terms, at + 1).text == "not":  # "Shouldn't the bun go first?"
            rest = terms[at + 2 :]
            if len(rest) == 2 and rest[0].text in ("that", "this"):  # "Isn't that butter?"
                return [IT, opening, rest[1]]
            return [*terms[: at + 1], *rest] if len(rest) > 1 else []
        is_a_guess = opening.is_("may must") and has(terms, "belong past be")
        is_a_reproach = has(terms, "missing") and not opening.is_("wh")
        is_a_nudge = self._context.alarmed and has(terms, "idle")
        return terms if is_a_guess or is_a_reproach or is_a_nudge else []

    # What is neither

    def _leftover(self, clause: Clause) -> Act:
        terms, is_named = clause.terms, has(clause.terms, "noun")
        if clause.mood == "do_not" and is_named and not self._typed:  # "Do not use the butter."
            return self._pointing(clause)
        is_the_warning = self._context.alarmed and not clause.mood and not self._last_step
        points = is_the_warning and has(terms, "noun pointer pronoun")
        if points and (warning := self._pointing(clause)).things:
            return warning
        refs = [phrase.ref for phrase in phrases_of(terms, self._context).found]
        self.references.note(terms, refs, is_near=True)
        if clause.is_question and clause.opening.is_(FINITE, "wh") and not clause.mood:
            return Ask(topic="other")
        if self._typed and self._cannot_be_passed_over(clause):
            return Other(unknown=self._unknown_name(clause))
        # A condition or a purpose claims nothing, and a second name for a thing adds nothing.
        is_a_heading = self._neighbour(1) is not None and not self._typed
        is_aside = clause.joint == "if" or (
            clause.is_fragment and (clause.joint == "pause" or is_a_heading)
        )
        is_opinion = (has(terms, "fine") or says(terms, "would", "will")) and not clause.mood
        is_chat = not is_named and 2 * sum(bool(term.classes) for term in terms) >= len(terms)
        return Other(small_talk=is_aside or is_opinion or is_chat)

    def _cannot_be_passed_over(self, clause: Clause) -> bool:
        """Whether it is a typed step that was not understood, or a condition that cannot be met."""
        is_awaited = self._last_step is not None and self._last_step[1].verb == "wait"
        rest = clause.terms[clause.verb_at + 1 :]
        is_a_step = bool(clause.mood) and (
            has(rest, "noun det") or not all(t.classes for t in rest)
        )
        return is_a_step or (clause.terms[0].text in _CONDITIONS and not is_awaited)

    def _unknown_name(self, clause: Clause) -> str:
        rest = without(clause.terms[clause.verb_at + 1 :], "filler") if clause.mood else []
        start = len(rest)
        while start and not rest[start - 1].classes:
            start -= 1
        return self._text[rest[start].start : rest[-1].end] if rest[start:] else ""

    def _pointing(self, clause: Clause) -> Warn:
        """A warning that points to things, where what it says of them is not clear."""
        references, known = self.references, len(self.references.pointed)
        states = [term.state for term in clause.terms if term.state]
        refs = []
        for ref in (phrase.ref for phrase in phrases_of(clause.terms, self._context).found):
            # Beside a name, "the screen" and "that" only lead up to it.
            if ref.names or has(clause.terms, "fine noun"):
                refs.append(ref)
            elif ref.sort or not references.has_named:
                cues = [ref.sort] if ref.sort else states
                refs.append(references.at_hand(cues, strict=bool(ref.sort)))
        references.note(clause.terms, refs)
        things = self._context.vocabulary.things(references.pointed[known:])
        return Warn(things=things, pronoun=bool(things) and not has(clause.terms, "noun"))


def _is_concrete(act: Act) -> bool:
    """Whether a reason can be seen, and so checked. "It is not needed" means too many things."""
    is_seen = isinstance(act, Assert) and act.predicate in ("is", "at", "holding", "before")
    return is_seen or isinstance(act, Instruct | Forbid)
