"""Everything that `solve` works out, before it is shown as text or as JSON."""

from collections.abc import Sequence
from dataclasses import dataclass

from mastermind_tools.solver.bayes import Belief, Suspect, noise, posterior, suspects
from mastermind_tools.solver.clues import Answer, Clue
from mastermind_tools.solver.deduction import (
    Deduction,
    deduce,
    fit_with_another_symbol,
    rejections,
    split,
)
from mastermind_tools.solver.question import Question
from mastermind_tools.solver.space import Codes
from mastermind_tools.solver.strategy import Proposal, propose
from mastermind_tools.solver.totals import Rereading, rereadings


@dataclass(frozen=True)
class Analysis:
    question: Question
    deduction: Deduction
    suspects: list[Suspect]  # empty unless the clues conflict, and no total explains it
    rejections: list[tuple[Clue, Answer]]
    groups: dict[Answer, Codes]
    proposal: Proposal | None
    posterior: Belief | None
    rereadings: Sequence[Rereading]  # on a conflict, what fits if a count is the total
    unnamed_colors_fit: bool  # some code fits that has a colour which no clue names


def analyse(question: Question) -> Analysis:
    space, clues, prior = question.space, question.clues, question.prior
    deduction = deduce(space, clues)
    secrets, weights = deduction.survivors, None
    if prior:
        listed = prior.among(secrets)
        secrets, weights = listed.codes, listed.weights

    proposal = belief = None
    if question.strategy and len(secrets):
        proposal = propose(space, secrets, question.strategy, weights)
    if prior or question.reliability is not None:
        reliability = 1.0 if question.reliability is None else question.reliability
        belief = posterior(space, clues, noise(space.length, reliability), prior)
    worded = {clue for clue, _ in question.wordings}
    unnamed = not question.colors_known and fit_with_another_symbol(space, clues)
    totals = [] if len(deduction.survivors) or unnamed else rereadings(space, clues, worded)
    # A reading that leaves just one code explains the conflict better than a slip does.
    explained = len(secrets) or unnamed or any(len(total.survivors) == 1 for total in totals)
    return Analysis(
        question=question,
        deduction=deduction,
        suspects=[] if explained else suspects(space, clues, question.reliability, prior),
        rejections=rejections(question.check, clues) if question.check else [],
        groups=split(space, question.split, deduction.survivors) if question.split else {},
        proposal=proposal,
        posterior=belief,
        rereadings=totals,
        unnamed_colors_fit=unnamed,
    )
