"""The default interpreter. It finds the verbs, things, denials and numbers in each clause, passes
over words that it does not know, and takes the act that fits."""

from functools import lru_cache

from simulators.core.meaning import Ask, Instruct, Meaning, Other
from simulators.core.typed import is_clear
from simulators.core.vocabulary import Context
from simulators.language.answering import put_answers
from simulators.language.questions import interpret_user
from simulators.language.reader import Reader
from simulators.language.settling import settled
from simulators.language.splitting import clauses_of
from simulators.language.tagging import terms_of

GRAMMAR = "grammar"  # its name in settings
LONGEST_LINE = 1200  # characters; anything longer is not understood
_KEPT = 40  # characters of such a line


@lru_cache(maxsize=4096)
def interpret(text: str, context: Context) -> Meaning:
    if len(text) > LONGEST_LINE:
        return Meaning((Other(words=text[:_KEPT]),))
    if context.speaker == "user":
        return interpret_user(text, context)
    meaning = _read(text, context)
    if context.speaker == "command" and not is_clear(meaning):
        if not meaning.all(Instruct) and (asked := interpret_user(text, context)).all(Ask):
            return asked
        if is_clear(mended := _read(text, context, mend_typos=True)):
            return mended
    return meaning


def _read(text: str, context: Context, *, mend_typos: bool = False) -> Meaning:
    terms = terms_of(text, context, mend_typos=mend_typos)
    reader = Reader(clauses_of(terms, typed=context.speaker == "command"), text, context)
    if not context.alarmed:
        put_answers(reader.acts, text, context)
    acts = settled(reader.acts, context) or [Other(words=text)]
    return Meaning(tuple(acts), context.vocabulary.things(reader.references.pointed))
