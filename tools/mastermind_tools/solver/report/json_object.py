"""An analysis as one JSON object. It is written in pieces, as it may hold ten million codes."""

import json
from collections.abc import Callable, Hashable, Iterator, Sequence
from dataclasses import asdict
from functools import cache, partial
from typing import Any, TypeVar

from mastermind_tools.solver.analysis import Analysis
from mastermind_tools.solver.bayes import Belief
from mastermind_tools.solver.progress import track
from mastermind_tools.solver.reading import alphabets
from mastermind_tools.solver.space import Codes, Space, chunks

Item = TypeVar("Item", bound=Hashable)


def json_pieces(analysis: Analysis) -> Iterator[str]:
    yield from _pieces(_fields(analysis))
    yield "\n"


def _fields(analysis: Analysis) -> dict[str, Any]:
    question, deduction = analysis.question, analysis.deduction
    space, count = question.space, len(deduction.survivors)
    unnamed = analysis.unnamed_colors_fit
    shown = cache(partial(alphabets.written_clue, space))
    fields: dict[str, Any] = {
        "symbols": alphabets.listed(space),
        "length": space.length,
        "total": space.size,
        "rules": [{"option": option, "text": text} for option, text in question.rules.items()],
        "verdict": "open" if count < 2 and unnamed else ("none", "one", "several")[min(count, 2)],
        "unnamed_colors_fit": unnamed,
        "count": count,
        "codes": _code_list(space, deduction.survivors),
        "steps": _each(
            lambda step: {**shown(step.clue)._asdict(), "left": step.left, "bits": step.bits},
            deduction.steps,
        ),
        "redundant": _each(lambda clue: shown(clue).guess, deduction.redundant),
        "sufficient": [shown(clue).guess for clue in deduction.sufficient],
    }
    if analysis.suspects or analysis.rereadings:
        fields["misread"] = _each(
            lambda suspect: {
                "guess": shown(suspect.clue).guess,
                "clue": str(shown(suspect.clue)),
                "probability": suspect.probability,
                "correction": str(shown(suspect.correction)),
                "swapped": suspect.swapped,
            },
            analysis.suspects,
        )
    if analysis.rereadings:
        fields["if_total"] = [
            {"meaning": meaning, "count": len(codes), "codes": _code_list(space, codes)}
            for meaning, _, codes in analysis.rereadings
        ]
    if question.check:
        fields["check"] = {
            "code": alphabets.written(space, question.check),
            "fits": space.allows(question.check) and not analysis.rejections,
            "rejected_by": [
                {"guess": shown(clue).guess, "clue": str(shown(clue)), "would_give": list(answer)}
                for clue, answer in analysis.rejections
            ],
        }
    if question.split:
        fields["split"] = [
            {**answer._asdict(), "count": len(codes), "codes": _code_list(space, codes)}
            for answer, codes in analysis.groups.items()
        ]
    if question.strategy:
        proposal = analysis.proposal
        fields["next"] = proposal and alphabets.written(space, proposal.guess)
        fields["next_details"] = proposal and asdict(proposal) | {"guess": fields["next"]}
    if analysis.posterior:
        fields["posterior"] = _probabilities(space, analysis.posterior)
    return fields


def _each(form: Callable[[Item], Any], items: Sequence[Item]) -> Iterator[str]:
    """Write a list. Equal items are formed once, as a file may repeat its clues."""
    texts = {item: json.dumps(form(item), allow_nan=False) for item in set(items)}
    yield f"[{', '.join(map(texts.__getitem__, items))}]"


def _pieces(value: Any) -> Iterator[str]:
    """Like json.dumps, but an iterator stands for text that is JSON already."""
    if isinstance(value, Iterator):
        yield from value
    elif isinstance(value, dict):
        yield "{"
        for index, (key, item) in enumerate(value.items()):
            yield f"{', ' if index else ''}{json.dumps(key)}: "
            yield from _pieces(item)
        yield "}"
    elif isinstance(value, list):
        yield "["
        for index, item in enumerate(value):
            yield ", " if index else ""
            yield from _pieces(item)
        yield "]"
    else:
        yield json.dumps(value, allow_nan=False)


def _written(space: Space, codes: Codes) -> list[str]:
    spelled = space.spell_all(codes)
    if not alphabets.by_name(space.names):
        return spelled
    labels = alphabets.labels(space)
    return [" ".join(map(labels.__getitem__, code)) for code in spelled]


def _code_list(space: Space, codes: Codes) -> Iterator[str]:
    yield "["
    for chunk in track(list(chunks(len(codes))), "Writing codes"):
        yield _continuation(chunk, _written(space, codes[chunk]))
    yield "]"


def _probabilities(space: Space, belief: Belief) -> Iterator[str]:
    ranking = belief.ranking()
    yield "{"
    for chunk in track(list(chunks(len(ranking))), "Writing probabilities"):
        codes, weights = belief.codes[ranking[chunk]], belief.weights[ranking[chunk]]
        yield _continuation(chunk, dict(zip(_written(space, codes), weights.tolist(), strict=True)))
    yield "}"


def _continuation(chunk: slice, items: list[str] | dict[str, float]) -> str:
    return (", " if chunk.start else "") + json.dumps(items)[1:-1]
