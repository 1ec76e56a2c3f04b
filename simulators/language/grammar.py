"""The default interpreter. It finds the verbs, things, denials and numbers in each clause, passes
over words that it does not know, and takes the act that fits."""

from functools import lru_cache
from itertools import pairwise

from msgspec.structs import asdict, replace

from simulators.core.meaning import (
    Act,
    Answer,
    Ask,
    Assert,
    Forbid,
    Instruct,
    Meaning,
    Other,
    Ref,
    Warn,
)
from simulators.core.typed import is_clear
from simulators.core.vocabulary import Context
from simulators.language.answers import answer_in
from simulators.language.clauses import Clause, clauses_of
from simulators.language.moods import FINITE
from simulators.language.phrases import LOCATIVE, chained, phrases_of, sorts_of
from simulators.language.questions import interpret_user
from simulators.language.references import References
from simulators.language.statements import Statement
from simulators.language.steps import step_of, unsaid_step
from simulators.language.terms import Term, has, terms_of

GRAMMAR = "grammar"  # its name in settings
LONGEST_LINE = 1200  # characters; anything longer is not understood

_IT = Term("it", 0, 0, frozenset({"pronoun"}))


@lru_cache(maxsize=4096)
def interpret(text: str, context: Context) -> Meaning:
    if len(text) > LONGEST_LINE:
        return Meaning((Other(words=f"{text[:40]}…"),))
    if context.speaker == "user":
        return interpret_user(text, context)
    meaning = _Line(text, context).meaning()
    if context.speaker == "command" and not is_clear(meaning):
        if (asked := interpret_user(text, context)).all(Ask) and not meaning.all(Instruct):
            return asked
        if is_clear(mended := _Line(text, context, mend_typos=True).meaning()):
            return mended
    return meaning


class _Line:
    def __init__(self, text: str, context: Context, *, mend_typos: bool = False) -> None:
        self._text, self._context = text, context
        self._typed = context.speaker == "command"
        terms = terms_of(text, context, mend_typos=mend_typos)
        self._clauses = clauses_of(terms, typed=self._typed)
        self._references = References(context)
        self._acts: dict[int, list[Act]] = {}  # by the clause's index
        self._last_step: tuple[Clause, Instruct] | None = None
        self._named_in = -1  # the last sentence that named a thing

    def meaning(self) -> Meaning:
        for index, clause in enumerate(self._clauses):
            words = clause.words(self._text)
            self._acts[index] = [replace(act, words=words) for act in self._read(clause)]
            if has(clause.terms, "noun"):
                self._named_in = clause.sentence
        if not self._context.alarmed:
            self._find_answers()
        self._put_in_order()
        acts = self._settled([act for acts in self._acts.values() for act in acts])
        things = self._context.vocabulary.things(self._references.pointed)
        return Meaning(tuple(acts or [Other(words=self._text)]), things)

    # One clause

    def _read(self, clause: Clause) -> list[Act]:
        if (alarm := self._alarm(clause)) is not None:
            return alarm
        if topic := self._topic(clause):
            self._references.announce(clause.terms, topic)
            return [Other(small_talk=True)]
        acts = (
            self._step(clause)
            or self._quotation(clause)
            or self._statement(clause)
            or self._leftover(clause)
        )
        if self._is_a_reason(clause) and not all(map(_is_concrete, acts)):
            return [Other(small_talk=True)]
        return acts

    def _is_a_reason(self, clause: Clause) -> bool:
        """Whether the clause only says why a step is due, outside a warning's own sentence."""
        others = [c for c in self._clauses if c.sentence == clause.sentence and c is not clause]
        following = self._clauses[len(self._acts) + 1 :][:1]
        leads_on = any(c.joint == "so" and c.mood and c in others for c in following)
        follows = clause.joint == "because" and any(c.mood for c in others)
        is_the_warning = self._context.alarmed and clause.sentence == 0
        return (leads_on or follows) and not is_the_warning

    def _alarm(self, clause: Clause) -> list[Act] | None:
        """ "Careful!" and "Watch out for the pan" are warnings. "Wait," may be one."""
        terms = [term for term in clause.terms if not term.is_("filler")]
        if self._typed or not terms:
            return None
        if all(term.is_("alarm") for term in terms):
            return [Warn()]
        goes_on = any(c.joint != "if" for c in self._clauses[len(self._acts) + 1 :][:1])
        if all(term.is_("hesitation") for term in terms) and goes_on:
            return [Warn(things=_UNSURE)]
        is_aimed = len(terms) > 1 and terms[1].is_("by", "there") and not has(terms, *FINITE)
        return [Warn(things=self._point(clause))] if terms[0].is_("alarm") and is_aimed else None

    def _topic(self, clause: Clause) -> Ref | None:
        """A thing that is named only for the next clause to call it "it"."""
        following = self._clauses[len(self._acts) + 1 :][:1]
        terms = [term for term in clause.terms if not term.is_("notice")]
        is_bare = bool(terms) and Clause(terms, 0).is_fragment and not has(terms, "not")
        is_joined = following and (following[0].sentence == clause.sentence or clause.is_question)
        if clause.mood or not (is_bare and is_joined and has(following[0].terms, "pronoun")):
            return None
        phrases = phrases_of(terms, self._context)
        is_named = phrases.found and phrases.found[0].ref.names and not phrases.found[0].link
        return (
            chained(phrases.found) if is_named and not has(phrases.rest(terms), "state") else None
        )

    def _step(self, clause: Clause) -> list[Act]:
        terms, last = clause.terms, self._last_step
        if (
            clause.mood == "do"
            and has(terms, "wrong")
            and has(terms[: clause.verb_at], "you", "may")
        ):
            clause.mood = None  # "You could erase it by mistake."
        if clause.mood:
            head, rest = terms[clause.verb_at].head, terms[clause.verb_at + 1 :]
        elif last and last[0].sentence == clause.sentence and _is_a_name(clause):
            return self._go_on(last[1], clause)
        elif last and last[0].mood and _is_only_a_way(clause):  # "Turn it on, then off again."
            head, rest = (
                last[0].terms[last[0].verb_at].head,
                [*([_IT] if last[1].thing else []), *terms],
            )
        elif self._typed and (head := _unsaid_head(clause)):
            rest = [
                term
                for term in terms
                if not term.is_("hesitation", "everything", "chat") or term.is_("selector")
            ]
        elif self._typed and terms[0].is_("before", "after") and has(terms, "base", "ing"):
            at = next(at for at, term in enumerate(terms) if term.is_("base", "ing"))
            head, rest = terms[at].head, terms[at + 1 :]
        else:
            return self._guess(clause)
        step = step_of(head, rest, self._text, self._context)
        if (not step or not step.thing) and self._follows_a_name(clause):  # "Fryer: turn on."
            step = step_of(head, [_IT, *rest], self._text, self._context) or step
        return self._accept(clause, step) if step else []

    def _follows_a_name(self, clause: Clause) -> bool:
        index = self._clauses.index(clause)
        before = self._clauses[index - 1]
        is_joined = index > 0 and before.sentence == clause.sentence and before.is_fragment
        return is_joined and has(before.terms, "noun")

    def _quotation(self, clause: Clause) -> list[Act]:
        """Whatever the verb, words in quotation marks are to be said or typed."""
        quoted = next(
            (term for term in clause.terms if term.literal is not None and not term.names), None
        )
        if quoted is None or has(clause.terms, "not", "noun", "was") or clause.joint == "if":
            return []
        is_done = quoted.state == "done" or quoted.is_("complete")
        verb = self._context.vocabulary.words.unsaid.get("quoted done" if is_done else "quoted")
        value = "" if is_done else quoted.literal or ""
        return self._accept(clause, Instruct(verb=verb, value=value, implied=True)) if verb else []

    def _go_on(self, earlier: Instruct, clause: Clause) -> list[Act]:
        """Another thing, as in "take the mug and the plate", or a place: "grab a plate, rack"."""
        found, context = phrases_of(clause.terms, self._context).found, self._context
        index = self._clauses.index(clause) - 1
        if not earlier.thing or not self._acts[index] or found[0].link:
            return []
        is_alike = not sorts_of(found[0].ref, context).isdisjoint(sorts_of(earlier.thing, context))
        if clause.joint == "pause" and not (is_alike and self._clauses[-1].joint == "and"):
            place = None if is_alike else chained(found)
        else:
            place = chained(found[1:]) if len(found) > 1 else None
        if place and not earlier.place:  # "Put the mug and the plate in the sink."
            self._acts[index] = [
                replace(act, place=place) if isinstance(act, Instruct) else act
                for act in self._acts[index]
            ]
        if clause.joint == "pause" and not (is_alike and self._clauses[-1].joint == "and"):
            self._references.note(clause.terms, ())
            return [Other(small_talk=True)]
        return self._accept(
            clause, replace(earlier, thing=found[0].ref, place=place or earlier.place)
        )

    def _guess(self, clause: Clause) -> list[Act]:
        """Where the verb is not known, its prepositions may still tell: "whack it in the pan"."""
        terms = [
            term for term in clause.terms if not term.is_("filler", "urge", "must", "may", "you")
        ]
        if (
            len(terms) > 2
            and not terms[0].classes
            and terms[1].text in ("to", "into", "back", "down", "up")
        ):
            is_a_move = not terms[0].text.endswith(("ed", "ing", "s")) and not has(terms, *FINITE)
            step = step_of("go", terms[1:], self._text, self._context) if is_a_move else None
            return self._accept(clause, replace(step, implied=True)) if step and step.thing else []
        is_a_verb = len(terms) > 2 and not terms[0].classes and terms[1].is_("det", "pronoun")
        if (
            not is_a_verb
            or terms[0].text.endswith(("ed", "ing", "s"))
            or has(terms, *FINITE, "not")
        ):
            return []
        phrases = phrases_of(terms[1:], self._context)
        found, states = phrases.found, [t.state for t in phrases.rest(terms[1:]) if t.state]
        if not found or clause.joint == "if" or found[0].link:
            return []
        step = None
        if states:
            step = unsaid_step(states[0], chained(found), self._context)
        elif len(found) > 1 and found[1].link == "from":
            sort = next(iter(sorts_of(found[0].ref, self._context)), "")
            step = unsaid_step(sort, chained(found), self._context)
        elif len(found) > 1 and found[1].link in LOCATIVE:
            step = unsaid_step("to", found[0].ref, self._context, found[1].link, chained(found[1:]))
        return self._accept(clause, step) if step else []

    def _accept(self, clause: Clause, step: Instruct) -> list[Act]:
        step = self._references.in_step(step, looks_back=self._named_in == clause.sentence)
        self._references.note(clause.terms, (step.thing, step.place), step=True)
        if clause.mood in ("do_not", "no_need"):
            fields = asdict(step)
            del fields["implied"]
            return [
                Forbid(**fields, mild=clause.mood == "no_need" or step.verb in ("wait", "await"))
            ]
        self._last_step = clause, step
        return [step] * (2 if clause.terms[-1].text == "twice" else 1)

    def _statement(self, clause: Clause) -> list[Act]:
        terms = self._as_stated(clause)
        if terms is None:
            return []
        warns = self._context.alarmed and not self._has_warned()
        stated = Statement(terms, self._text, self._context, warns=warns).acts()
        if (
            clause.joint in ("pause", "and")
            and _is_a_name(clause)
            and self._named_in == clause.sentence
        ):
            return []  # one more of a list
        looks_back = self._named_in == clause.sentence or any(t.text == "it" for t in terms)
        acts: list[Act] = []
        refs: list[Ref | None] = []
        for act in stated:
            if isinstance(act, Assert):
                act = self._references.in_statement(act, looks_back=looks_back)
                refs += [act.thing, act.other]
                if act.thing and not act.thing.names and not act.thing.sort:
                    return []  # nothing that "it" could mean
            else:
                act = self._references.in_step(act)
                refs += [act.thing, act.place]
            acts.append(act)
        if acts:
            self._references.note(clause.terms, refs)
        return acts

    def _has_warned(self) -> bool:
        """Whether an earlier sentence of the line has said what is wrong."""
        sentence = self._clauses[len(self._acts)].sentence
        is_last = (
            sentence == self._clauses[-1].sentence and len(self._acts) == len(self._clauses) - 1
        )
        said = (act for acts in self._acts.values() for act in acts)
        return is_last and any(isinstance(act, Assert) or _is_pointed(act) for act in said)

    def _as_stated(self, clause: Clause) -> list[Term] | None:
        """The terms of what the clause says is so. None for a condition or a real question."""
        terms = clause.terms
        if clause.joint == "and" and has(terms, "complete"):  # "Serve it and you are done."
            return None
        if clause.joint == "if" or (clause.mood and not has(terms[clause.verb_at + 1 :], *FINITE)):
            return None
        opening = clause.opening
        if not (clause.is_question and opening.is_(*FINITE, "wh")) or opening.is_("missing"):
            return terms
        at = terms.index(opening)
        if len(terms) > at + 1 and terms[at + 1].text == "not":  # "Shouldn't the bun go first?"
            return [*terms[: at + 1], *terms[at + 2 :]] if len(terms) > at + 3 else None
        is_a_guess = opening.is_("may", "must") and has(terms, "belong", "past", "be")
        is_a_reproach = has(terms, "missing") and not opening.is_("wh")
        return (
            terms
            if is_a_guess or is_a_reproach or (self._context.alarmed and has(terms, "idle"))
            else None
        )

    def _leftover(self, clause: Clause) -> list[Act]:
        terms = clause.terms
        is_named = has(terms, "noun")
        points = is_named or has(terms, "pointer", "pronoun")
        if clause.mood == "do_not" and is_named and not self._typed:  # "Do not use the butter."
            return [Warn(things=self._point(clause))]
        if self._context.alarmed and points and not clause.mood and not self._last_step:
            if things := self._point(clause):
                return [Warn(things=things)]
        refs = [phrase.ref for phrase in phrases_of(terms, self._context).found]
        self._references.note(terms, refs)
        if clause.is_question and clause.opening.is_(*FINITE, "wh") and not clause.mood:
            return [Ask(topic="other")]
        # A condition or a purpose claims nothing, and a second name for a thing adds nothing.
        is_aside = clause.joint == "if" or (clause.is_fragment and clause.joint == "pause")
        is_topic = clause.is_fragment and clause is not self._clauses[-1]
        is_praise = has(terms, "fine") and not clause.mood
        is_english = 2 * sum(bool(term.classes) for term in terms) >= len(terms)
        is_step = bool(clause.mood) and self._typed and has(terms[clause.verb_at + 1 :], "det")
        is_idle = is_english and not is_named and not is_step
        if self._typed:
            # "When the fish is done" cannot be kept to, unless it only says what a wait is for.
            is_awaited = self._last_step and self._last_step[1].verb in ("wait", "await")
            is_a_condition = terms[0].text in (
                "if",
                "when",
                "once",
                "unless",
                "until",
                "as soon as",
                "after",
                "before",
            )
            if (is_a_condition and not is_awaited) or (clause.mood and is_named):
                return [Other()]
            is_topic = False
        return [Other(small_talk=is_aside or is_topic or is_praise or is_idle)]

    def _point(self, clause: Clause) -> tuple[str, ...]:
        """What a warning points to, where what it says of them is not clear."""
        references, known = self._references, len(self._references.pointed)
        refs = [phrase.ref for phrase in phrases_of(clause.terms, self._context).found]
        if not has(clause.terms, "fine"):
            states = [term.state for term in clause.terms if term.state]
            refs = [
                ref
                if ref.names
                else references.at_hand([ref.sort] if ref.sort else states, strict=bool(ref.sort))
                for ref in refs
                if ref.names or ref.sort or not references.has_named
            ]
        references.note(clause.terms, refs)
        return self._context.vocabulary.things(references.pointed[known:])

    # The whole line

    def _put_in_order(self) -> None:
        """ "Serve after you add the fish" and "before you serve, add the fish" end with serving."""
        for index, clause in enumerate(self._clauses if self._typed else ()):
            is_first = index == 0 or self._clauses[index - 1].sentence != clause.sentence
            other = index + 1 if is_first else index - 1
            if clause.terms[0].is_("before" if is_first else "after") and other in self._acts:
                self._acts[index], self._acts[other] = self._acts[other], self._acts[index]

    def _find_answers(self) -> None:
        free = [
            clause
            for index, clause in enumerate(self._clauses)
            if not any(_is_no_answer(act) for act in self._acts[index])
        ]
        questions = self._context.questions
        # A line that waits on a question of fact is not taken to answer "Really?" instead.
        if not any(has(clause.terms, "unknown") for clause in free):
            questions = tuple(q for q in questions if q[1].topic != "other") or questions
        for count, (to, ask) in enumerate(questions, start=1):
            # Where more questions wait, each takes one sentence.
            groups = [free]
            if count < len(questions):
                sentences = dict.fromkeys(clause.sentence for clause in free)
                groups = [[c for c in free if c.sentence == each] for each in sentences]
            answers = (answer_in(group, ask, self._text, self._context) for group in groups)
            if found := next(filter(None, answers), None):
                self._put_answer(replace(found[0], to=to), found[1])
                free = [c for c in free if c.sentence > max(u.sentence for u in found[1])]

    def _put_answer(self, answer: Answer, used: list[Clause]) -> None:
        indices = [index for index, clause in enumerate(self._clauses) if clause in used]
        words = Clause([t for clause in used for t in clause.terms], 0).words(self._text)
        for index, clause in enumerate(self._clauses):
            if index in indices:
                self._acts[index] = [replace(answer, words=words)] if index == indices[0] else []
            elif not clause.mood:  # detail, as in "Two so far: the apple and the tin"
                aside = Other(words=clause.words(self._text), small_talk=True)
                self._acts[index] = [
                    aside if isinstance(act, Other | Instruct) or _is_about_it(act) else act
                    for act in self._acts[index]
                ]

    def _settled(self, acts: list[Act]) -> list[Act]:
        """Decide what only the rest of the line can: "Wait,", implied steps and unknown words."""
        is_about_the_task = any(
            isinstance(act, Instruct | Forbid)
            or (
                isinstance(act, Assert)
                and act.predicate != "did"
                and (act.negated or act.value not in ("done", "cooked"))
            )
            for act in acts
        )
        is_answer = any(isinstance(act, Answer) for act in acts)
        steps = [
            (i, act) for i, acts in self._acts.items() for act in acts if isinstance(act, Instruct)
        ]
        # Of steps that are only implied, those of a warning give way to those that follow it.
        earlier = [
            act
            for i, act in steps
            if self._clauses[i].sentence < self._clauses[steps[-1][0]].sentence
        ]
        has_a_step = not self._typed and any(not act.implied for _, act in steps)
        is_understood = any(not isinstance(act, Other) for act in acts)
        settled: list[Act] = []
        for act in acts:
            aside = Other(words=act.words, small_talk=True)
            is_a_call = len(self._clauses) > 1 and self._clauses[1].joint in ("", "pause")
            if act is acts[0] and is_a_call and act == Instruct(words=act.words, verb="wait"):
                act = aside if self._typed else Warn(words=act.words, things=_UNSURE)
            if isinstance(act, Warn) and act.things == _UNSURE:
                act = Warn(words=act.words) if is_about_the_task and not is_answer else aside
            elif (
                isinstance(act, Instruct)
                and act.implied
                and (has_a_step or (act in earlier and self._context.alarmed))
            ):
                if settled and settled[-1].words == act.words:
                    continue
                act = aside
            elif isinstance(act, Other) and is_understood and not self._typed:
                is_named = has(terms_of(act.words, self._context), "noun")
                act = act if is_named else aside
            settled.append(act)
        return _led_up_to(settled, self._context)


_UNSURE = ("",)  # marks an exclamation that is a warning only if the line goes on to the task


def _is_concrete(act: Act) -> bool:
    """Of reasons, only what can be seen is checked. "It is not needed" means too many things."""
    return (
        isinstance(act, Assert)
        and act.predicate in ("is", "at", "holding", "before")
        or isinstance(act, Instruct | Forbid)
    )


def _is_pointed(act: Act) -> bool:
    return isinstance(act, Warn) and act.things not in ((), _UNSURE)


def _is_about_it(act: Act) -> bool:
    return isinstance(act, Assert) and act.thing is not None and act.thing.pronoun


def _is_no_answer(act: Act) -> bool:
    if isinstance(act, Assert):
        return (
            act.blames
            and not _is_about_it(act)
            and act.predicate not in ("missing", "is", "complete", "before")
        )
    return isinstance(act, Forbid | Warn) or (
        isinstance(act, Instruct)
        and not act.implied
        and (act.number is None or act.verb in ("wait", "await"))
    )


def _is_only_a_way(clause: Clause) -> bool:
    terms = [term for term in clause.terms if not term.is_("filler", "still")]
    is_a_way = len(terms) == 1 and (terms[0].is_("selector") or terms[0].state in ("on", "off"))
    return is_a_way and clause.joint == "then"


def _unsaid_head(clause: Clause) -> str:
    """The verb of a command that is typed without one: "all done", "left", "one moment"."""
    terms = [
        term
        for term in clause.terms
        if not term.is_("filler", "chat", "everything") or term.is_("selector")
    ]
    if terms and all(term.is_("complete") or term.state == "done" for term in terms):
        return "say"
    if terms and all(term.is_("hesitation") for term in terms):
        return "wait"
    return "go" if terms and all(term.is_("selector") for term in terms) else ""


def _is_a_name(clause: Clause) -> bool:
    is_plain = (
        clause.is_fragment and not has(clause.terms, "not") and not clause.terms[-1].is_("state")
    )
    return is_plain and has(clause.terms, "noun") and bool(clause.joint)


def _led_up_to(acts: list[Act], context: Context) -> list[Act]:
    """ "Go to the crate and take a potato" is one step, since every step includes its walk."""
    words = context.vocabulary.words
    steps = [(at, act) for at, act in enumerate(acts) if isinstance(act, Instruct)]
    for (at, first), (then, step) in pairwise(steps):
        goal, thing = first.thing, step.thing
        is_a_walk = words.verbs[first.verb].walks
        is_same = bool(goal and thing and goal.names == thing.names)
        aside = Other(words=first.words, small_talk=True)
        is_leaving = first.verb == step.verb and goal == Ref()  # "leave this and go back"
        if is_leaving or (
            is_a_walk and not (goal or first.states or first.number)
        ):  # "go and get it"
            acts[at] = aside
        elif (
            is_same
            and not is_a_walk
            and (first.relation == "to" or not first.place and words.verbs[first.verb].after)
            and words.verbs[step.verb].after
        ):
            acts[at], acts[then] = aside, replace(step, place=step.place or first.place)
        elif is_a_walk and goal and thing and not sorts_of(goal, context) & set(words.scenery):
            is_portable = any(
                words.unsaid.get(s, first.verb) != first.verb for s in sorts_of(thing, context)
            )
            if is_same:
                acts[at] = aside
            elif (is_portable or not thing.names) and not step.place and not thing.within:
                acts[at], acts[then] = aside, replace(step, place=goal)
    return acts
