"""The English that the dialogue knows. Patterns match normalised text: lower case, no punctuation, no contractions."""

import re
from functools import lru_cache

from ..resolution import normalise


def _set(words: str) -> frozenset[str]:
    return frozenset(words.split())


FILLER = _set("""
    a an the this that these those it is are was were be been being am do does did have has had will
    would should shall can could may might must i we well me us my our you your they them their
    there here to of for in on at by with as from under about and or but so then also too plus just only really
    please thanks thank ok okay oh ah um uh er hmm hm right sure now again still already maybe probably perhaps
    definitely certainly think guess say said told suppose believe reckon mention mentioned want wants need needs like
    prefer let go going make makes making sense use using pick choose take keep put set get one ones fine good
    great best better works work sounds seems ideally btw what which who whom when where why how much many
    any some if into up actually sorry wait meant mean instead rather change changed switch update correction
    scratch mind not than apply applies run runs both all very
""")
NEGATIONS = _set("not no never except without neither nor than instead")
# These answer any question, so they never show which one is meant.
GENERIC_NAMES = re.compile(
    r"(?:yes|no|true|false|other|none|both|all|either|neither|maybe|something else)(?: (?:of|please) .*)?|."
)
DATE_WORDS = _set("""
    january february march april may june july august september october november december jan feb mar apr jun jul aug
    sep sept oct nov dec monday tuesday wednesday thursday friday saturday sunday today tomorrow yesterday next first
""")
TIME_UNITS = _set("minute minutes hour hours day days week weeks month months year years")
CURRENCIES = _set("dollars euros pounds usd eur gbp")
# Words that ask for a meaning or for advice, whatever the subject.
ASKING = _set("""
    means meaning explain define definition describe clarify tell understand follow help exactly precisely more detail
    details context case term word option options choice choices question questions difference differences differ
    different between versus vs compare each other two stand stands counts count refer refers huh pardon confused idea
    know no unsure give example entail involve imply practice plain english simple simply terms elaborate first before
    answer repeat rephrase quick unclear clear bit little kind sort anyway even
""")
ADVICE = _set("""
    typical typically usual usually common commonly normal normally standard recommend recommended suggest most people
    default popular often
""")
ORDINALS = {"first": 0, "former": 0, "second": 1, "third": 2, "latter": -1, "last": -1}
AROUND_A_POINTER = _set("the one for question please of them")
_NUMBERS = "zero one two three four five six seven eight nine ten eleven twelve"
_SYNONYMS = (
    "duration long length last lasts lasting",
    "start begin beginning commence effective effect",
    "law jurisdiction",
    "budget cost price spend",
    "deadline due",
)

_LEAD = r"(?:(?:oh|ah|and|but|so|also|ok|okay|well|hmm|um|sorry|wait|actually|please|no|yes|hey|thanks) )*"
_ASIDE = (
    r"(?:by the way|btw|p ?s|unrelated|separately|on another note|side note|(?:one more|another) thing"
    r"|while (?:you|we) are at it|before i forget|when (?:you are|it is|this is) (?:done|ready))"
)
_ERRAND = r"(?:send|e ?mail|mail|forward|cc|copy|remind|notify|ping|call(?! it)|text|book|schedule|print)"
_TASK = rf"(?:{_ERRAND}|add|include|attach|draft|prepare|write|check|share|translate|save|make sure|let \w+ know)"
_NOT_A_TASK = (
    r"(?:explain|clarify|define|describe|tell me|say|mean|repeat|rephrase|elaborate|help|recommend|suggest|list"
    r"|show me|give (?:me )?(?:an|some|more)|remind me (?:what|why|which|how)|be|need|want|pick|choose|go)"
)
_WISH = r"(?:i|we) (?:would |will )?(?:also )?(?:need|want|like)"
_COULD_YOU = rf"(?:can|could|would|will) you (?:(?:also|please|just|maybe) )*+(?!{_NOT_A_TASK}\b)\w+"

# Plainly addressed to the agent, even in the middle of a free-text answer.
SIDE_REQUEST = re.compile(
    rf"{_LEAD}(?:{_ASIDE} {_LEAD}(?:{_TASK}|{_WISH}|do not forget|remember)"
    rf"|(?:{_ASIDE} {_LEAD})?(?:{_COULD_YOU}|(?!{_NOT_A_TASK}\b){_ERRAND} (?:me|us|a copy)|let me know)"
    rf"|also (?:please )?{_ERRAND}|please also {_ERRAND})\b"
)
# An instruction, which counts as a side request only where free text is not expected.
INSTRUCTION = re.compile(
    rf"{_LEAD}(?:{_ASIDE}|(?!{_NOT_A_TASK}\b){_TASK}|do not forget|remember to|(?=\w+ (?:\w+ )?also ){_WISH}"
    rf"|also {_WISH}"
    rf"|{_WISH} you to|(?:can|could) (?:i|we) (?:also )?(?:get|add|include)) \w+"
)
# No answer begins with "also".
AFTERTHOUGHT_TASK = re.compile(rf"(?:(?:oh|and) )*also (?:please )?{_TASK} ")
PROPOSAL = re.compile(
    rf"{_LEAD}(?:(?:can|could|shall) (?:we|you|i) (?:please |just )?"
    r"(?:make|change|do|use|go|switch|set|say|have|update|start|skip)|how about)\b"
)
QUESTION_OPENING = re.compile(
    rf"{_LEAD}(?:{_ASIDE} )?(?:what|why|how|which|who|when|where|is|are|does|do|can|could|should|would|will)\b"
)
PLAIN_VERDICT = re.compile(r"(?:yes|no)(?: please| thanks)?")
SCENE_SETTING = re.compile(rf"{_LEAD}(?:if|when|for|with|in|about|regarding|suppose|say|assuming|before|as for)\b")
PUZZLED = re.compile(
    rf"{_LEAD}(?:huh|help|pardon|meaning|i (?:still )?do not (?:understand|get it|follow)(?: \w+){{0,4}}"
    r"|i am (?:still |a bit |a little )?(?:confused|lost)|(?:explain|clarify)(?: (?:that|this|it|please|more))*"
    r"|(?:i am |i do |we do )?(?:not sure|not know|no idea) what (?:\w+ ){1,4}means?(?: \w+){0,4})"
)
POINTS_BACK = re.compile(r"\b(?:(?:does|do|would) (?:that|it|this) mean|what is (?:that|this)$)")
ADDRESSES_ASKER = re.compile(r"\b(?:you|mean|means|(?:should|do|can) i)\b")
ASKS_WHY = re.compile(
    r"\bwhy\b.*\b(?:ask\w*|need\w*|matter\w*|want\w*|know|important|relevant|necessary|care|question|required)\b"
    rf"|^{_LEAD}why(?: is that| this| that)?$|\bwhat (?:is|do you need) (?:this|that|it) for\b"
    r"|\b(?:does|do) (?:\w+ ){1,3}matter\b"
)
ASKS_WHICH_TO_PICK = re.compile(r"\b(?:should (?:i|we)|best|better)\b")
AFTER_THE_SUBJECT = re.compile(r"(?<=\w )(?<!you )(?<!it )means? (?:in|for|here|when|as|to)\b.*")

_TAKEN_IN = (
    r"ok|okay|k|oh|ah|aha|alright|all right|got it|gotcha|i see|i get it|(?:i )?understand|understood|noted|thanks"
    r"|thank you|(?:that )?makes sense|that help(?:s|ed)|that is (?:clear(?:er)?|helpful)|never ?mind|hi|hello|hmm+"
    r"|that (?:clears (?:it|things) up|explains it|answers (?:it|my question))"
)
_AFTERTHOUGHT = r"now|then|a lot|so much|very much|for (?:explaining|clarifying|that|the explanation)"
_PLEASED = r"great|good|cool|perfect|fine|right|sure|clear|fair enough|good to know"
ACKNOWLEDGEMENT = re.compile(rf"(?:(?:{_TAKEN_IN})(?: (?:{_AFTERTHOUGHT}))?(?: |$))++")
SATISFIED = re.compile(rf"(?:(?:{_TAKEN_IN}|{_PLEASED})(?: (?:{_AFTERTHOUGHT}))?(?: |$))++")
PAUSE = re.compile(
    rf"{_LEAD}(?:(?:(?:hold|hang) on|wait|one (?:sec|moment)"
    r"|(?:just|give me|wait) (?:a|one) (?:sec(?:ond)?|moment|minute)"
    r"|(?:good|i have a) question|(?:(?:can|could) you )?repeat (?:that|the question)|where were we"
    r"|(?:let me|i (?:will |would )?(?:need|have) to|i will) (?:think|check|ask|find out|get back to you)"
    r"(?: (?:about|with|my|our|on) \w+(?: \w+)?| that| it)?(?: and get back to you)?)(?: first| please)?(?: |$))++"
)
CALLS_OFF = re.compile(rf"{_LEAD}(?:cancel|stop|quit|exit|abort|forget it)(?: (?:it|this|that))?(?: please)?")
# A comment on being asked, as in "That is a tough one".
REMARK = re.compile(
    rf"^{_LEAD}(?:(?:that|this) is|i (?:am|do not|can ?not|have (?:not|never)))\b"
    r"|\b(?:tough|tricky|hard to|depends|question|not sure|curious|curiosity|wondering|weird|odd|strange"
    r"|before (?:i|we) answer|quick one|one thing)\b"
)
# Short answers that can well be given to one question after another.
FITS_ANY_QUESTION = re.compile(r"nothing|nobody|nope|n ?a|unknown|tb[cd]|same|any\w*|default|[0-9 ]+")
SAME_TO_ALL = re.compile(r"(yes|no) (?:to|for) (?:all(?: of them)?|everything)(?: please| thanks)?")
BARE_YES = re.compile(r"(?:yes|yeah|yep|sure)(?: please| thanks)?")
# A question that neither yes nor no can answer.
OPEN_QUESTION = re.compile(r"(?:who|what|when|where|which|how (?:long|many|much))\b")
ASKS_FOR_A_LIST = re.compile(r"\b(?:steps?|list|describe|reproduce|happen\w*|wrong|are the)\b")
ASKS_FOR_QUESTIONS = re.compile(r"\b(?:questions?|ask)\b")
WITHHOLDS = re.compile(
    rf"{_LEAD}(?:i |we )?(?:would )?(?:rather not|prefer not to|do not want to) (?:say|answer)(?: that)?"
)
APPROVAL = re.compile(
    r"\b(?:confirm(?:ed)?|accept(?:ed)?|approved?|submit|send it|go ahead|proceed|lgtm|correct|perfect|no changes"
    r"|(?:looks?|sounds|all|that is|it is) (?:all )?(?:good|right|fine|great))\b"
)
RESERVATION = re.compile(r"\b(?:but|except|however|though|change|wrong|not|no|wait|actually|if|unless|should)\b")

CORRECTS = re.compile(
    r"\b(?:i meant|make that|scratch that|correction|changed? my mind|my (?:mistake|bad)|i misspoke|i was wrong"
    rf"|on second thoughts?)\b"
    rf"|^{_LEAD}(?:(?:let us|can we|can you|could we|could you) )?(?:change|switch) (?:it|that|to)\b"
)
MAY_CORRECT = re.compile(
    rf"^{_LEAD}(?:actually|wait|sorry|oops)\b|\b(?:instead|after all|actually)$|^{_LEAD}(?:change|switch|update)\b"
)
SECOND_THOUGHT = re.compile(r"\b(?:wait|sorry|i meant?|make that|scratch that)\b")
FROM_ONE_TO_ANOTHER = re.compile(r"\b(?:change|switch)\b.* to \w")
ADDS = re.compile(r"\b(?:add|also|too|as well|plus|include)\b")
REMOVES = re.compile(r"\b(?:remove|drop|untick|take out)\b")
EDITING = _set("add include remove drop untick out")
PLACING = _set("host hosted deploy deployed located based")
GIVES_A_REASON = re.compile(r"\b(?:because|since|although|if|unless|whereas|like (?:we|i|they))\b")
STATES_A_WISH = re.compile(r"\b(?:should|make it|it is|will be|let us|want|prefer)\b")
GO_BACK = re.compile(
    rf"{_LEAD}(?:(?:can (?:i|we) )?go back|undo(?: that)?"
    rf"|(?:{_WISH} to |can i |let me )?change my (?:last |previous )?answer)(?: please)?"
)
THAT_IS_WRONG = re.compile(rf"{_LEAD}that (?:is|was) (?:wrong|incorrect|not (?:right|what i meant))")
REVISIT = re.compile(
    rf"{_LEAD}(?:(?:i|we|can|could|let|us|me|want|need|would|like|to) )*"
    r"(?:change|fix|correct|redo|revisit|edit|go back to) (?P<wish>.+)"
    rf"|{_LEAD}(?P<complaint>.+) (?:is|are|was) (?:wrong|incorrect|not right)"
)
SKIP = re.compile(rf"{_LEAD}(?:(?:can we|can i|let us) )?skip (?P<topic>.+)")
QUESTION_NUMBER = re.compile(r"\b(?:question|q|number) ?([0-9]{1,3})\b")

# What a free-text question expects, going by its wording.
EXPECTS = {
    "duration": re.compile(r"\b(?:how long|duration)\b"),
    "date": re.compile(r"^(?:by )?when\b|\b(?:date|deadline)\b"),
    "email": re.compile(r"\be ?mail\b"),
    "money": re.compile(r"\b(?:budget|price|cost)\b"),
}

# These match text as it was typed.
CORRECTION_LEAD = re.compile(
    r"(?i)(?:(?:oh|no|oops|sorry|wait|actually|i meant?(?: to say)?|make (?:that|it)|scratch that|correction"
    r"|my (?:mistake|bad)|i(?:['’]ve)? changed my mind|on second thoughts?|(?:change|switch) (?:it |that )?to"
    r"|(?:it|that)(?:['’]s| is| should be| was)(?: called| named)?)\b[\s,.:;!–—-]*)*+"
)
TAKES_BACK = re.compile(r"(?i)(?:no|never ?mind|forget (?:it|that))[,.;!]\s")
OPENS_ANOTHER_PHRASE = re.compile(r"(?i)\s(?:under|for|with|from|by)\s")
COMPLAINT = re.compile(r"(?i)^(?:wrong|incorrect|not right)[,;: –—-]+(?:(?:it|they) should be|it['’]s|it is|make it) ")
THIS_NOT_THAT = re.compile(r"(?i)(?P<new>.{1,200}?),? (?:not|instead of) (?P<old>.{1,200}?)\.?")
SUBJECT_OF_DOUBT = re.compile(r"(?i)\s(?:about|of|on|what|when|which|who|how)\s")
ADDRESSED = re.compile(
    r"(?is)(?P<topic>[^:=\n]{1,80}?)"
    r"(?:(?P<mark>\s*[:=](?!//)|\s+[–—-](?=\s))"
    r"|\s+(?P<verb>is|are|to|(?:should|will|would|must) be)\b(?: called| named)?)\s*(?P<value>\S.*)"
)


def _stem(word: str) -> str:
    return re.sub(r"(?<=\w{3})(?:ing|ed|es|e|(?<!s)s)$", "", re.sub(r"(?<=\w{2})ies$", "y", word))


_CANONICAL = {_stem(word): str(number) for number, word in enumerate(_NUMBERS.split())} | {
    _stem(word): group.split()[0] for group in _SYNONYMS for word in group.split()
}


@lru_cache(maxsize=4096)
def term(word: str) -> str:
    """The form in which "Parties" meets "party", "two" meets "2" and "long" meets "duration"."""
    return _CANONICAL.get(stem := _stem(word), stem)


def terms(text: str) -> tuple[str, ...]:
    return tuple(term(word) for word in _words(text))


def content(text: str, ignoring: frozenset[str] = frozenset()) -> set[str]:
    """The terms that carry the text's subject."""
    return {term(word) for word in _words(text) if word not in FILLER and word not in ignoring}


def contains(whole: tuple[str, ...], part: tuple[str, ...]) -> bool:
    return bool(part) and f" {' '.join(part)} " in f" {' '.join(whole)} "


def longest_in(said: tuple[str, ...], names: set[tuple[str, ...]]) -> set[tuple[str, ...]]:
    """The names that were said, less those that are part of a longer one."""
    found = {name for name in names if contains(said, name)}
    return {name for name in found if not any(len(other) > len(name) and contains(other, name) for other in found)}


@lru_cache(maxsize=256)
def _words(text: str) -> tuple[str, ...]:
    return tuple(normalise(text.replace("_", " ")).replace("by the way", "").split())
