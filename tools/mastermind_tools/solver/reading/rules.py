"""Rules in words. A clause is applied only if all of it is known, as "No digit occurs twice" is.

Any other that looks like a rule is refused, for it may go on "in a row".
"""

import re
from functools import lru_cache

from mastermind_tools.solver.reading.alphabets import COLORS, named_colors
from mastermind_tools.solver.reading.words import REMEMBERED, Entry

_COLOR = "|".join(COLORS)
# A line is first put in these terms, each for the words beside it. The tables below use them.
_TERMS = {
    " NO ": r"\b(?:(?:may |can ?)?not|no|none|non|never|without|forbidden|false)\b|(?:\bca)?n\Wt\b",
    "REPEAT": r"\b(?:repe[at]\w+|duplicat\w+|doubles|twice|more than once)\b(?! of\b)",
    "DIFFERENT": r"\b(?:different|distinct|unique)\b",
    "DIGITS": r"\b(?:digit|number|symbol|letter|colou?r)s\b",
    "DIGIT": r"\b(?:digit|symbol|letter|colou?r)\b|(?:(?<=each )|(?<=NO  )|(?<=same ))number\b",
    **{"0": r"\bzero(?:e?s)?\b", "3": r"\bthree\b", "4": r"\bfour\b", "5": r"\bfive\b"},
    " to ": r"(?<=\d)(?: ?[-\u2013] ?| and | through )(?=\d)",
    " ": r"\b(?:the|an?|its?|they|there|that|of|in|from|be|must|do|does|will|any|also|note)\b|-\b",
    ":": r"\?(?= +NO *$)",  # Repeats? No
}
_CLAUSE_END = r"[.,;!?()]|[:-] (?=\s*(?!NO +allow)\w+ +\w)|\b(?:and|but|whose|which|if)\b"
_CLAUSE_END += r"|\b(?:with|has)(?= +(?:NO +[A-Za-z]|all |(?:\w+ )?DIFFERENT))"
_VERBS = r"\b(?:is|are|with|code|has|have|contains?|use[sd]?|occurs?|appears?|allowed|between)\b"
# What is left of a clause without those verbs, and the option that applies it.
_OPTIONS = {
    r"(DIGITS? )?NO (DIGITS? )?(may |can )?(REPEAT( DIGITS?)?|same DIGIT REPEAT|two DIGITS same)"
    r"|REPEAT (DIGITS )?NO|each DIGIT (can |may )?(only|at most|exactly) once"
    r"|(all|all (\d )?DIGITS|DIGITS( all)?|each DIGIT|every DIGIT) DIFFERENT"
    r"( each other| one another)?|(all |\d )?DIFFERENT DIGITS": "--no-repeats",
    r"(\d) DIFFERENT DIGITS": r"--length \1",
    r"(DIGIT )?NO (leading|starts?|begins?) 0|leading 0 NO"
    r"|first DIGIT NO 0|0 NO first( DIGIT)?": "--no-leading-zero",
    r"(?:each |all |only )?(?:\d )?DIGITS? ([01]) to ([2-9])(?: only)?": r"--symbols \1-\2",
}
_PLACE, _SYMBOL = "(first|second|third|fourth|middle|last)", rf"(\ds?|{_COLOR})"
_SIGNS_OF_A_RULE = (
    rf"(DIGITS?|NO|is|has|{_SYMBOL})\b.*REPEAT|REPEAT.*(DIGITS?|NO)|all DIFFERENT|leading 0",
    r"DIGITS?\b.* (DIFFERENT|same|equal|once|total \d+|multiply|sums?|[1-9] to \d+)|palindrom\w+",
    r"DIFFERENT DIGITS|(same|equal|even|odd|prime) (DIGITS?|number)|consecutive|adjacent|divisible",
    r"(sum|product|multiple) (is|DIGITS|\d+)|add(s|ing)? (up|to)|(as|des)cending|(in|de)creasing",
    r"(is|s|are|NO|all) ((even|odd|prime|square( number)?)$|(above|below|between) \d+)|backwards",
    rf"(?!hard|easi)(\w+er|less|more) than (\d+$|{_PLACE})|{_PLACE} (DIGIT .+|\w+ is.* {_SYMBOL}$)",
    rf"(with|ends?|contains?|includes?|use|has|(is|are|has) NO|DIGITS? (is|are)) {_SYMBOL}$",
    rf"^{_SYMBOL} (NO|is (NO|{_PLACE}|used|code))|NO (0|\ds)$",
)
# These tell what the counts mean, or allow what is allowed anyway.
_HARMLESS = (
    r"bulls?|cows?|exact|misplaced|how many|means|(right|wrong|correct) (place|position)|need NO",
    r"necessarily|with REPEAT|([6-9]|six) DIFFERENT DIGITS|DIFFERENT (solution|code)|number DIGITS",
    r"^(?!.*(NO|only|most|you ))(?=.*(may|can|allow|possible|yes)).*\b(REPEAT|0|same)",
)
_DOUBTS = r"except|unless|apart from|(each|a) guess|(?<!\d )guesses"  # a known rule may not hold
_DOUBTS += r"|, different|(\d|three|four|five) different colo"
_DESCRIBED = re.compile(r"^\d+ places?, symbols (.+?)(?=, no |, repeats|$)")
_COLOR_LIST = rf"(the |possible |\d )*colou?rs( used)?(:| are:?)(\W+(and )?({_COLOR})){{2,}}\W*"


def looks_like_rule(text: str) -> bool:
    return bool(_symbols(text) or _clauses(text))


def options_in(line: Entry) -> list[str]:
    """Return the options that apply a line's rules, such as --no-repeats and --symbols 1-6."""
    options = _symbols(line.text)
    for clause in _clauses(line.text):
        bare = " ".join(re.sub(_VERBS, "", clause).split())
        known = [m.expand(to) for said, to in _OPTIONS.items() if (m := re.fullmatch(said, bare))]
        if not known or re.search(_DOUBTS, line.text.lower()):
            raise line.error(
                "this looks like a rule that the solver cannot apply. Put # before it to leave it "
                "out, and check the codes that fit against it yourself."
            )
        options += known
    return options


def _symbols(text: str) -> list[str]:
    if re.fullmatch(_COLOR_LIST, text.lower()):
        return [f"--symbols {','.join(sorted(named_colors([text]), key=list(COLORS).index))}"]
    return [f"--symbols {listed}" for listed in _DESCRIBED.findall(text)]


@lru_cache(REMEMBERED)
def _clauses(text: str) -> list[str]:
    """Return the clauses that look like rules."""
    text = _DESCRIBED.sub("", text).lower()
    for term, said in _TERMS.items():
        text = re.sub(said, term, text)
    clauses = (" ".join(re.findall(r"\w+", clause)) for clause in re.split(_CLAUSE_END, text))
    return [each for each in clauses if _has(_SIGNS_OF_A_RULE, each) and not _has(_HARMLESS, each)]


def _has(patterns: tuple[str, ...], clause: str) -> bool:
    return any(re.search(rf"\b(?:{pattern})\b", clause[:1000]) for pattern in patterns)
