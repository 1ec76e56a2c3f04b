"""The default interpreter. It finds the verbs, things, denials and numbers in each clause, passes
over words that it does not know, and takes the act that fits."""

from functools import lru_cache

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
from simulators.language.phrases import chained, phrases_of
from simulators.language.questions import interpret_user
from simulators.language.references import References
from simulators.language.statements import Statement
from simulators.language.steps import step_of
from simulators.language.terms import Term, has, terms_of

GRAMMAR = "grammar"  # its name in settings
LONGEST_LINE = 1200  # characters; anything longer is not understood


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
        acts = self._settled([act for acts in self._acts.values() for act in acts])
        things = self._context.vocabulary.things(self._references.pointed)
        return Meaning(tuple(acts or [Other(words=self._text)]), things)

    # One clause

    def _read(self, clause: Clause) -> list[Act]:
        if (alarm := self._alarm(clause)) is not None:
            return alarm
        if acts := self._step(clause) or self._statement(clause):
            return acts
        return self._leftover(clause)

    def _alarm(self, clause: Clause) -> list[Act] | None:
        """ "Careful!" and "Watch out for the pan" are warnings. "Wait," may be one."""
        terms = [term for term in clause.terms if not term.is_("filler")]
        if self._typed or not terms:
            return None
        if all(term.is_("alarm") for term in terms):
            return [Warn()]
        if all(term.is_("hesitation") for term in terms) and len(self._clauses) > 1:
            return [Warn(things=_UNSURE)]
        is_aimed = len(terms) > 1 and terms[1].is_("by", "there") and not has(terms, *FINITE)
        return [Warn(things=self._point(clause))] if terms[0].is_("alarm") and is_aimed else None

    def _step(self, clause: Clause) -> list[Act]:
        terms, last = clause.terms, self._last_step
        if clause.mood:
            head, rest = terms[clause.verb_at].head, terms[clause.verb_at + 1 :]
        elif last and clause.is_fragment and clause.joint in ("and", "then") and has(terms, "noun"):
            # "Take the mug and the plate."
            step = self._same_verb(last[1], clause)
            return self._accept(clause, step) if step else []
        elif self._typed and all(t.is_("complete", "filler", "selector", "state") for t in terms):
            head, rest = "say" if has(terms, "complete", "state") else "go", terms
        else:
            return []
        step = step_of(head, rest, self._text, self._context)
        if (not step or not step.thing) and self._follows_a_name(clause):  # "Fryer: turn on."
            it = Term("it", 0, 0, frozenset({"pronoun"}))
            step = step_of(head, [it, *rest], self._text, self._context) or step
        return self._accept(clause, step) if step else []

    def _follows_a_name(self, clause: Clause) -> bool:
        index = self._clauses.index(clause)
        before = self._clauses[index - 1]
        is_joined = index > 0 and before.sentence == clause.sentence and before.is_fragment
        return is_joined and has(before.terms, "noun")

    def _same_verb(self, earlier: Instruct, clause: Clause) -> Instruct | None:
        found = phrases_of(clause.terms, self._context).found
        if not found or found[0].link or has(clause.terms, "not"):
            return None
        place = chained(found[1:]) if len(found) > 1 else None
        step = replace(earlier, thing=found[0].ref, place=place or earlier.place)
        if place and not earlier.place:  # "Put the mug and the plate in the sink."
            index = self._clauses.index(clause) - 1
            self._acts[index] = [
                replace(act, place=place) if isinstance(act, Instruct) else act
                for act in self._acts[index]
            ]
        return step

    def _accept(self, clause: Clause, step: Instruct) -> list[Act]:
        step = self._references.in_step(step)
        self._references.note(clause.terms, (step.thing, step.place), step=True)
        if clause.mood in ("do_not", "no_need"):
            fields = asdict(step)
            del fields["implied"]
            return [Forbid(**fields, mild=clause.mood == "no_need")]
        self._last_step = clause, step
        return [step]

    def _statement(self, clause: Clause) -> list[Act]:
        terms = self._as_stated(clause)
        if terms is None:
            return []
        warns = self._context.alarmed and not self._has_warned()
        stated = Statement(terms, self._text, self._context, warns=warns).acts()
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
        if clause.joint == "if" or (clause.mood and not has(terms[clause.verb_at + 1 :], *FINITE)):
            return None
        opening = clause.opening
        if not (clause.is_question and opening.is_(*FINITE, "wh")) or opening.is_("missing"):
            return terms
        at = terms.index(opening)
        if len(terms) > at + 1 and terms[at + 1].text == "not":  # "Shouldn't the bun go first?"
            return [*terms[: at + 1], *terms[at + 2 :]] if has(terms, "noun") else None
        is_advice = opening.is_("may", "must") and has(terms, "belong", "past")
        return terms if is_advice or (has(terms, "missing") and not opening.is_("wh")) else None

    def _leftover(self, clause: Clause) -> list[Act]:
        terms = clause.terms
        is_named = has(terms, "noun")
        points = is_named or has(terms, "pointer", "pronoun")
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
        return [Other(small_talk=is_aside or is_topic or is_praise or is_idle)]

    def _point(self, clause: Clause) -> tuple[str, ...]:
        """What a warning points to, where what it says of them is not clear."""
        references, known = self._references, len(self._references.pointed)
        refs = [phrase.ref for phrase in phrases_of(clause.terms, self._context).found]
        if not any(ref.names for ref in refs) and not has(clause.terms, "fine"):
            states = [term.state for term in clause.terms if term.state]
            refs = [
                references.at_hand([ref.sort] if ref.sort else states, strict=bool(ref.sort))
                for ref in refs
                if ref.sort or not references.has_named
            ]
        references.note(clause.terms, refs)
        return self._context.vocabulary.things(references.pointed[known:])

    # The whole line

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
                    aside if isinstance(act, Other | Instruct) else act for act in self._acts[index]
                ]

    def _settled(self, acts: list[Act]) -> list[Act]:
        """Decide what only the rest of the line can: "Wait,", implied steps and unknown words."""
        is_about_the_task = any(
            isinstance(act, Instruct | Forbid)
            or (isinstance(act, Assert) and act.predicate != "did")
            for act in acts
        )
        is_answer = any(isinstance(act, Answer) for act in acts)
        has_a_step = any(isinstance(act, Instruct) and not act.implied for act in acts)
        is_understood = any(not isinstance(act, Other) for act in acts)
        settled: list[Act] = []
        for act in acts:
            aside = Other(words=act.words, small_talk=True)
            if isinstance(act, Warn) and act.things == _UNSURE:
                act = Warn(words=act.words) if is_about_the_task and not is_answer else aside
            elif isinstance(act, Instruct) and act.implied and has_a_step:
                if settled and settled[-1].words == act.words:
                    continue
                act = aside
            elif isinstance(act, Other) and is_understood and not self._typed:
                is_named = has(terms_of(act.words, self._context), "noun")
                act = act if is_named else aside
            settled.append(act)
        return _led_up_to(settled, self._context)


_UNSURE = ("",)  # marks an exclamation that is a warning only if the line goes on to the task


def _is_pointed(act: Act) -> bool:
    return isinstance(act, Warn) and act.things not in ((), _UNSURE)


def _is_no_answer(act: Act) -> bool:
    if isinstance(act, Assert):
        return act.blames and act.predicate not in ("missing", "is", "complete", "before")
    return isinstance(act, Forbid | Warn) or (isinstance(act, Instruct) and not act.implied)


def _led_up_to(acts: list[Act], context: Context) -> list[Act]:
    """In "go to the crate and take a potato", the potato tells which crate."""
    steps = [(at, act) for at, act in enumerate(acts) if isinstance(act, Instruct)]
    for (at, walk), (_, step) in zip(steps, steps[1:], strict=False):
        is_walk = context.vocabulary.words.verbs[walk.verb].indirect
        if is_walk and walk.thing and not walk.thing.beside and step.thing and step.thing.names:
            if walk.thing.names != step.thing.names:
                acts[at] = replace(walk, thing=replace(walk.thing, beside=Ref(step.thing.names)))
    return acts
