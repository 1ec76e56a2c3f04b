"""What a model in each role might say."""

from simulators.scoring.rubric import DIMENSIONS


def verdicts(**others):
    """Yes in every dimension that is not named."""
    return {n: {"reason": f"Because of {n}.", "verdict": others.get(n, "yes")} for n in DIMENSIONS}


def decision(*plan, advice="none", say=""):
    return {"advice": advice, "plan": list(plan), "say": say}


def acts(*given):
    """An interpreter's reply. Each act is its kind, or a dict of the fields that apply."""
    return {"acts": [{"act": act} if isinstance(act, str) else act for act in given]}


def instruct(verb, thing="", **others):
    return {"act": "instruct", "verb": verb, "thing": thing} | others
