"""The English of a conversation about several questions."""

import re

from . import phrase, word_set
from .common import ASIDE

FILLER = word_set("""
    a an the this that these those it is are was were be been being am do does did have has had will
    would should shall can could may might must i we well me us my our you your they them their
    there here to of for in on at by with as from under about and or but so then also too plus just only really
    please thanks thank ok okay oh ah um uh er hmm hm right sure now again still already maybe probably perhaps
    definitely certainly think guess say said told suppose believe reckon mention mentioned want wants need needs like
    prefer let go going make makes making sense use using pick choose take keep put set get one ones fine good
    great best better works work sounds seems ideally btw what which who whom when where why how much many
    any some if into up actually sorry wait meant mean instead rather change changed switch update correction
    scratch mind not than apply applies run runs both all very hi hey oops wrong incorrect
""")
NEGATIONS = word_set("not no never except without neither nor than instead")
# These answer any question, so they never show which one is meant.
GENERIC_NAMES = re.compile(
    r"(?:yes|no|true|false|other|none|both|all|either|neither|maybe|something else)(?: (?:of|please) .*)?|."
)
# These turn a value into a remark, a guess or a bound, unless the question is named too.
NARRATING = word_set("am are have has they them their there here who when where why how told")
HEDGING = word_set("was were been had did might may maybe perhaps if up about over")
DOUBTFUL = NEGATIONS | NARRATING | HEDGING | {"or", "under"}
PAST = word_set("was were been had did ago")
# Where one answer can end and the next begin, with no punctuation.
JOINTS = word_set("""
    and but or for under with without from to into by between in on at starting beginning effective lasting governed
""")
COPULAS = word_set("is are be called named")
SIDES = {"yes": "yes", "with": "yes", "too": "yes", "no": "no", "not": "no", "without": "no"}
ROLES = {
    **dict.fromkeys(("from", "off"), "origin"),
    **dict.fromkeys(("to", "into", "onto", "towards", "until"), "destination"),
}
# After these words, "to" names no destination: "I want to relax". After those in BOUND, "for" names one.
NO_ROLE_AFTER = word_set("want wants need needs like love have has plan hope trying prefer able close next near due")
BOUND = word_set("bound heading headed")
# Verbs that only carry a value, as in "fly to Lisbon" or "drop email".
CARRYING = word_set("""
    add include remove drop untick out host hosted deploy deployed located based fly flying travel travelling traveling
    head heading headed move moving migrate migrating switching convert converting translate translating transfer port
    upgrade ship shipping send drive driving relocate relocating coming over off trip flight
    answer question bound towards onto
""")
NO_CUES = FILLER | CARRYING
HARMLESS = NO_CUES | JOINTS
# Words that lead up to a name, and those of them that can come just before it.
BEFORE_A_NAME = COPULAS | word_set("am between it with under for use from to at in by guess think")
LEADING = FILLER | CARRYING | BEFORE_A_NAME | word_set("yes yeah no call name spelled spelt hello signing two")
SURELY_BEFORE_A_NAME = word_set("between called named from it")
# No name opens with one of these.
OPENS_A_REMARK = word_set("""
    i we you he she it they that this there let am is are be was have has do will would can could no not yes just still
    sorry ok okay hmm um oh ah hi hey hello good on in at to for from with back give gimme gotta need hang hold wait
    afk brb gtg lol
""")
SPEAKERS = word_set("i we sorry is was has not")
POLITE = word_set("please thanks thank you instead actually then")
COMPANY_FORMS = word_set("inc ltd co corp llc jr sr")
# For the sentence encoder, to tell "London to Lisbon" from "Train to Lisbon".
PLACES = ("London", "Chicago", "Beijing", "Lagos", "Munich", "Lima", "Sydney", "Spain")
NOT_PLACES = ("train", "journey", "return", "ticket", "holiday", "sailing", "flights", "go", "escape", "direct", "back")
# Words that ask for a meaning or for advice, whatever the subject.
ASKING = word_set("""
    means meaning explain define definition describe clarify tell understand follow help exactly precisely more detail
    details context case term word option options choice choices question questions difference differences differ
    different between versus vs compare each other two stand stands counts count refer refers huh pardon confused idea
    know no unsure give example entail involve imply practice plain english simple simply terms elaborate first before
    answer repeat rephrase quick unclear clear bit little kind sort anyway even
""")
ADVICE = word_set("""
    typical typically usual usually common commonly normal normally standard recommend recommended suggest most people
    default popular often
""")
ORDINALS = {"first": 0, "former": 0, "second": 1, "third": 2, "latter": -1, "last": -1}
AROUND_A_POINTER = word_set("the one for question please of them")
SYNONYMS = (
    "duration long length last lasts lasting",
    "start begin beginning commence effective effect",
    "law jurisdiction",
    "budget cost price spend",
    "deadline due",
    "origin source depart departure leave current currently existing",
    "destination target arrive arrival",
    "child children kid",
    "people person guest attendee participant passenger traveller traveler",
)

_LEAD = r"(?:(?:oh|ah|and|but|so|also|ok|okay|well|hmm|um|sorry|wait|actually|please|no|yes|hey|thanks) )*"
_ASIDE = rf"(?:{ASIDE}|when (?:you are|it is|this is) (?:done|ready))"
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
OPENS_WITH_SIDE = phrase("yes|yeah|yep|no|nope|nah")
PLAIN_SIDE = re.compile(r"(?:yes|no)(?: please| thanks)?")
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
    rf"{_LEAD}(?:(?:(?:hold|hang) on|wait|brb|afk|bbl|gtg|ttyl|lol|be right back|(?:one|1) (?:sec|moment|mo)"
    r"|(?:just|give me|gimme|wait) (?:a|one) (?:sec(?:ond)?|mo(?:ment)?|min(?:ute)?)"
    r"|(?:good|i have a) question|(?:(?:can|could) you )?repeat (?:that|the question)|where were we"
    r"|(?:let me|i (?:will |would )?(?:need|have) to|i will) (?:think|check|see|ask|find out|get back to you)"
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
WITHHOLDS = re.compile(
    rf"{_LEAD}(?:i |we )?(?:would )?(?:rather not|prefer not to|do not want to) (?:say|answer)(?: that)?"
)
APPROVAL = re.compile(
    r"\b(?:confirm(?:ed)?|accept(?:ed)?|approved?|submit|send it|go ahead|proceed|lgtm|correct|perfect"
    r"|no (?:changes?|problems?)|(?:looks?|sounds|all|that is|it is) (?:all )?(?:good|right|fine|great))\b"
)
APPROVING = word_set("yes yep yeah ok okay i we that it is all everything please thanks thank you to me and great")
RESERVATION = re.compile(r"\b(?:but|except|however|though|change|wrong|not|no|wait|actually|if|unless|should)\b")

CORRECTS = re.compile(
    r"\b(?:i meant|make that|scratch that|correction|changed? my mind|my (?:mistake|bad)|i misspoke|i was wrong"
    rf"|on second thoughts?)\b"
    rf"|^{_LEAD}(?:(?:let us|can we|can you|could we|could you) )?(?:change|switch|rename) (?:it|that|to)\b"
)
MAY_CORRECT = re.compile(
    rf"^{_LEAD}(?:actually|wait|sorry|oops)\b|\b(?:instead|after all|actually)$|^{_LEAD}(?:change|switch|update)\b"
    r"|\b(?:is|are) (?:wrong|incorrect)\b"
)
SECOND_THOUGHT = re.compile(r"\b(?:wait|sorry|i meant?|make that|scratch that)\b")
ADDS = re.compile(r"\b(?:add|also|too|as well|plus|include)\b")
REMOVES = re.compile(r"\b(?:remove|drop|untick|take out)\b")
GIVES_A_REASON = re.compile(r"\b(?:because|since|although|if|unless|whereas|like (?:we|i|they))\b")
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

# What a free-text question expects, going by its wording. The first that matches counts.
EXPECTS = {
    "time": phrase("how long|duration"),
    "date": phrase("^(?:by )?when|date|deadline"),
    "email": phrase("e ?mail"),
    "money": phrase("budget|price|cost"),
    "account": phrase(r"steps?|list|describe|reproduce|happen\w*|wrong|why|anything|notes?|comments?|questions?|ask"),
    "name": phrase("^who|^where|whom|names?|named|called|call|city|airport|company|party|parties|origin|destination"),
}
ASKS_FOR_ROLE = {
    "origin": phrase("from"),
    "destination": phrase(r"(?:in)?to$|^to|to (?:which|what|where)|^where (?!.*from).*(?:go|head|travel|fly)\w*"),
}
DATE_ROLES = {"start": "origin", "end": "destination", "return": "destination"}

# These match text as it was typed.
CORRECTION_LEAD = re.compile(
    r"(?i)(?:(?:oh|no|oops|sorry|wait|actually|i meant?(?: to say)?|make (?:that|it)|scratch that|correction"
    r"|my (?:mistake|bad)|i(?:['’]ve)? changed my mind|on second thoughts?|(?:change|switch) (?:it |that )?to"
    r"|typo|(?:it|that)(?:['’]s| is| should be| was)(?: called| named| spel(?:led|t))?"
    r"|rename (?:it|that) to)\b[\s,.:;!–—-]*)*+"
)
TAKES_BACK = re.compile(r"(?i)(?:no|never ?mind|forget (?:it|that))[,.;!]\s")
COMPLAINT = re.compile(r"(?i)^(?:wrong|incorrect|not right)[,;: –—-]+(?:(?:it|they) should be|it['’]s|it is|make it) ")
_NEW, _OLD = r"(?P<new>[^,;]{1,120})", r"(?P<old>[^,;]{1,120}?)"
_START, _END = r"(?i)(?:^|(?<=[,;:] ))", r"(?=[,;]|\.?$)"
SWAPS = [
    re.compile(_START + pattern + _END)
    for pattern in (
        rf"[^,;]{{0,30}}?\b(?:replace|change|swap|switch|rename)(?: from)? {_OLD} (?:with|to|for|by) {_NEW}",
        rf"(?:it(?:['’]s| is) )?not {_OLD}(?:[,;]? but|[,;]) {_NEW}",
        rf"{_NEW}(?:,? (?:and )?(?<!is )(?<!['’]s )not|,? instead of|,? rather than) {_OLD}",
        rf"{_OLD} is(?: actually| really| now)? (?:called|named|spel(?:led|t)) {_NEW}",
    )
]
RENAMES = phrase(r"names?|renamed|meant?|should|really|actually|wrong|typo|misspel\w+|became")
LIST_LINK = re.compile(r"(,? and |,? & |, )")
SUBJECT_OF_DOUBT = re.compile(r"(?i)\s(?:about|of|on|what|when|which|who|how)\s")
