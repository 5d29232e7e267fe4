"""The words of replies. In a pattern, "@" stands for a mention of a choice."""

import re

from . import phrase, word_set
from .common import FILLERS as FILLERS
from .common import FOLLOW_UPS as FOLLOW_UPS
from .common import FUNCTION_WORDS as FUNCTION_WORDS
from .common import LEAD_INS as LEAD_INS
from .common import NEGATED as NEGATED
from .common import NEGATORS as NEGATORS
from .common import OPTION_NOUNS as OPTION_NOUNS
from .leftovers import GOOD

# fmt: off

TELLING_IN_A_LABEL = word_set("keep add wait first last always other else same")
POINTING_WORDS = word_set("""made make contains contain containing includes include has have uses used using comes come
    called named known written set involves features referring talking main based""")

# Clauses and lists

FRESH_START = re.compile(r"(?<=@) (?=(?:i|we|use|take|pick|choose|go with|let us|give me)\b)")
LIST_LINK = re.compile(
    r"(?:(?:and or|and|or|nor|plus|as well as|vs|versus)(?: |$))?(?:(?:also|maybe|perhaps|possibly|the|a|an"
    r"|my) ?){0,2}",
)
RANGE_LINKS = word_set("to through thru")
NOT_AN_ITEM = phrase(
    "@|i|we|it|that|they|you|is|are|because|since|for|if|not|no|thanks|cheers|ideally|obviously|mainly|scratch"
    "|thoughts?|oops",
)
EVERYTHING = phrase(
    "all(?: of)?(?: the)?(?: above| them| these| those| \\d+| two| three| four| five| six)?", "everything",
    "every(?: ?one|body)|the (?:whole )?lot", "both(?: of (?:them|these|those))?",
)
BEFORE_EVERYTHING = LEAD_INS - word_set("is not no it that nor neither than")
HOW_MANY = phrase(r"both|\d+|two|three|four|five|six")
EXCEPTION = phrase("but|except|excluding|apart|aside|besides|minus|than|without|not")
ONLY = phrase("just|only")
NONE_OF_THEM = phrase(
    r"(?:none|neither|nothing)(?: one| please| thanks)?$",
    r"(?:none|neither|not (?:\w+ )?(?:any|either)) of (?:the(?! other)|these|those|them)",
)
SKIP = phrase(
    r"(?:(?:i|we|will|would|like|to|let|us|can|just|please) ){0,4}(?:skip|pass)(?: (?:it|this|that|one|on|the"
    r"|question|please|thanks|for|now)){0,4}",
)

# Details and markup

DETAILS_LEAD = phrase(
    "namely", "specifically", "such as", "like", "from", "by", "called", "i e", "e g", "in particular",
)
TYPED_DETAILS_LEAD = re.compile(
    r"[ ,]{1,3}(?:namely|specifically|such as|like|from|by|called|i\.e\.|e\.g\.|in particular)[ ,:]", re.I,
)
PLACEHOLDER = phrase("please(?: specify)?|thanks|thank you|no|no thanks")
NEXT_TURN = re.compile(r"\n[*# ]{0,6}(?:Question|Q|Human|User)(?: \d{1,3})?:")
ANSWER_FIELDS = (  # In JSON, most telling first.
    "finalanswer", "answer", "answers", "selection", "selections", "selected", "selectedoption", "selectedid",
    "choice", "choiceid", "choiceids", "correctanswer", "option", "optionid", "vote", "pick", "decision", "verdict",
    "id", "ids", "letter", "label", "choices", "value", "result", "response", "text",
)

# Positions and amounts

FROM_THE_END = {"last": 1, "bottom": 1, "latter": 1, "penultimate": 2}
FROM_THE_START = {"top": 1, "former": 1}
PLACES = frozenset([*FROM_THE_END, *FROM_THE_START, "middle"])
COUNTED_BACKWARDS = phrase("(?:to |from )?(?:the )?last", "from the (?:end|bottom)")
PLACE_IN_LIST = phrase(
    r"(?:one |option |choice )?(?:of|in|on|from) (?:these|those|them|(?:the|your) (?:list|two|three|options))",
)
AFTER_A_LETTER = word_set("""is and or nor because since seems sounds looks please over rather instead than but then
    thanks to""")
GO_FOR = phrase("(?:go|going|vote|opt) for")
PREPOSITION_THE = phrase("(?:on|at|in|by|from|after|before|like) the$")
PRONOUN_ONE_BEFORE = phrase(r"(?:the|that|this|which|any|no|each|every|another|either|(?:a|an|the|that) \S+|@)$")
PRONOUN_ONE_AFTER = phrase("that", "which", "where", "is available", "of (?!us)\\w+", "more", "moment", "sec(?:ond)?")
ALONE = phrase(
    r"^(?:it is |it will be )?(?:just |only )?(?:for )?(?:me|myself)$", "by myself$", "(?:me|myself) (?:only|alone)$",
)
ONE_LABEL = phrase("(?:1|one)$")

# Against a mention. BEFORE patterns are sought in the clause up to it, and AFTER patterns from its end.

_ADVERBS = (
    r"(?: (?:\w+ly|would|will|must|should|do|am|also|still|just|therefore|(?:have|going|tend|inclined) to)){0,3}"
)
_ARTICLE = r"(?: (?:the|a|an|my|option|choice|letter|to be)){0,2}"
_IS = (
    r"(?:(?:one|option) )?(?:which |this |that )?(?:is|are|was|(?:would|will|must) be|seems|sounds|looks|appears)"
    r"(?: to be)?(?: \w+ly| also| indeed)?"
)
_BAD = (
    r"wrong|incorrect|false|bad|worse|worst|terrible|awful|horrible|boring|out|overkill|unsuitable|invalid"
    r"|unlikely|useless|slow|expensive|broken|dead|risky|unnecessary|irrelevant|inaccurate|(?:way |far "
    r"|much )?too \w+|less \w+|mistake|ruled out|eliminated|distractor|off the table|no"
)
HARMLESS_NEGATION = phrase(
    "(?:not see )?why not", "not mind", "not go wrong", "not wait", "not only", "no (?:doubt|problem|worries)",
    "without (?:a )?doubt", r"(?:that|which|who) (?:\w+ ){0,2}not(?= (?:\w+ ){1,8}(?:is|would be)(?: option)?$)",
    "nothing (?:but|beats)", "none but", "not beat", "not forget",
)
EXCEPTED_BEFORE = phrase(
    "except|excluding|exclude|apart from|aside from|besides|minus|other than|without",
    r"(?:all|everything|anything|any|every ?one|everybody)(?: \w+){0,3} but",
)
REJECTED_BEFORE = phrase(
    "not|never|neither|nor|none|nothing|nobody|hardly|no way|no need|no longer|no the|❌|👎",
    "(?:hates?|dislikes?|doubt|avoid|avoiding|reject|eliminate|eliminates|rules? out|against|(?:tired|sick"
    "|rid) of|away from)",
    "(?:no(?: more| to)?|non|skip|drop|forget(?: about)?|ditch|remove|over|unlike|stop using"
    "|leave out)" + _ARTICLE + "$",
    "instead of|(?:rather|better|more|less|fewer|sooner) than|rather .*than|prefer\\w* .*@ to",
    "(?:wrong|incorrect|worst) (?:answer|option|choice)s?|already (?:seen|tried|watched)",
)
REJECTED_AFTER = phrase(
    r"(?:one |option )?(?:\w+ly )?(?:is|are|was|does|do|did|will|would|can|could|should|has) (?:\w+ly )?(?:not"
    r"|never)(?! bad)",
    rf"{_IS}(?: an?| the| very| so| also)? (?:{_BAD})",
    "❌|✗|sucks|fails|lacks|can be (?:ruled out|eliminated)|is the last thing",
    r"(?:\w+ ){0,4}(?:i|we) (?:\w+ ){0,4}(?:(?:not|never) (?:want|like|use|need|pick|choose)|hate|avoid|away from"
    r"|rid of)$",
)
REJECTING_REMARK = phrase(rf"(?:(?:this|that|it) is )?(?:{_BAD}|ugh|nope|nah|no way|no thanks|never|not \w+|❌|✗)$")
SWAPPABLE_BEFORE = phrase(f"(?:not|instead of|rather than|between|out of|neither){_ARTICLE}$")
ASIDE_BEFORE = phrase(
    "^(?:if|unless|while|although|though|whereas|because|since|cause)",
    r"whether|between|out of|(?:those|people|someone|one) who|(?:some|others|many|people|one|you|they)"
    r"(?: \w+)? (?:may|might|could|argue)|(?:some|others|many|people) would",
    "(?:was|were) (?:going to|thinking|leaning)|used to|at first|initially|originally|compared (?:to|with)",
    "(?:arguments?|reasons?|case) (?:for|to)|(?:options|choices) (?:are|were)|let us (?:examine|look at|evaluate"
    "|analy[sz]e|consider)|^(?:now )?consider|^next is|each (?:option|choice)$|(?:wrong|incorrect) (?:answer|option)s$",
    "^(?:please )?feel$|ask|asked|heard of|tell me(?! .*my$)|know (?:more )?about",
    "(?:thought|(?<!i )said|says)(?: that)?(?: it| the answer)?(?: was| is)?$",
)
ASIDE_AFTER = phrase("says|states|claims|suggests")
SUPPOSED_IF = phrase(r"if (?:i|we) (?:had|have|must|were)|if (?:forced|pressed)")
RIVAL_BEFORE = phrase("^(?:but|however|or)", "(?:and|or|also)$")
POINTS_AWAY = phrase(r"not (?:\w+ ){0,3}the", r"(?:is|does|has|was|did) (?:not|no)", "one without|with no")

OR_SOMETHING = phrase(r"@ or (?!rather|something like|so$)\S+", r"\w+ or @")
CONTRAST = phrase(  # What sets a rejected choice against the one that is picked.
    r"(?:(?:but|and) )?(?:(?:do )?not(?: want| like| need| use)?|no|neither|nor|(?:rather |better |more )?than"
    r"|instead of"
    rf"|over|to|except(?: for)?|but|excluding|apart from|aside from|besides|minus|other than|without"
    rf"|between){_ARTICLE}(?= @)",
)

# For a mention

FINAL_BEFORE = phrase(rf"final (?:answer|choice|decision|vote|pick|verdict)s?(?: is| are| would be)?{_ARTICLE}$")
DECLARED_BEFORE = phrase(
    r"(?:answers?|ans|(?:my|our|best|correct|right|closest|most \w+) (?:\w+ )?(?:option|choice|pick|vote|guess|match"
    r"|selection|response|statement|opinion|stance)s?|only (?:remaining )?(?:option|choice) left"
    r"|^(?:choice|vote|verdict|selection|selected|decision|conclusion|label))"
    r"(?: here| (?:to|from|among|of|in|based on)(?: \w+){0,4} (?:question|problem|options|choices|provided|given))?"
    r"(?: (?:is|are|(?:would|must|should|will|(?:has|seems|appears) to) be|goes to))?"
    rf"(?:(?: most)? \w+ly| therefore| thus| then| indeed| still)?{_ARTICLE}$",
)
OWN_DECLARATION = re.compile(  # What comes before "the answer is", unless it casts doubt on it.
    r"^(?:(?!\b(?:think|believe|thought|sa[iy]\w*|if|whether|sure|mean|doubt|may|might)\b).)*?"
    r"(?=the (?:\w+ )?answer is$)"
)
ANSWER_HEADING = phrase("(?:(?:final|my|correct) )?(?:answer|choice|vote|conclusion)")
BARE_ANSWER_NOUN = phrase(r"(?:and |but )?(?:answer|choice)")
CHOSEN_BEFORE = phrase(
    rf"(?:(?:i|we){_ADVERBS}|let us|^(?:just|please|so)|^)(?: |(?<!\S))(?:choose|chose|pick|select|prefer"
    r"|recommend|say|rather(?: have| use)?"
    rf"|(?:go|going|stick) (?:with|for)|vote(?: for)?|opt for|settled on|decided on|lean towards?){_ARTICLE}$",
    r"(?:corresponds to|matches) (?:option|choice|answer)$|(?:that|this|which) leaves(?: only| option)?$|^✅$",
)
CHOSEN_AFTER = phrase(
    rf"{_IS} (?:the |my |our )?(?:much |far )?(?:correct|right|best|better|answer|choice|pick|winner|preferable"
    r"|most (?:\w+) (?:answer|option|choice))(?! (?:for|if|when|at|known))",
    "it is$", "wins$", "✅|✓|✔",
    "fits best|best (?:fits|describes|matches|explains)|the (?:correct|best|right) (?:answer|choice)",
    "is the most (?:accurate|appropriate|likely|suitable|plausible)$",
)
APPROVING_REMARK = phrase(
    r"(?:(?:this|that|it) is )?(?:the )?(?:correct|right|best|✅|✓|✔)(?: answer| option| choice)?$",
)
VERB_LABELS = word_set("agree disagree strongly somewhat approve reject accept decline support oppose abstain")
SPEAKER_BEFORE = phrase(rf"i{_ADVERBS}$")
WANTED_BEFORE = phrase(
    rf"(?:(?:i|we){_ADVERBS} (?:want|need|take)|(?:i|we) would like|let us (?:use|do|try)){_ARTICLE}$",
    "(?:aligns with|consistent with|described (?:by|in)) (?:option|choice)$",
)
STATED_BEFORE = phrase("(?:is|are|be|was)(?: the| option)?$")
CONCLUSION = phrase(
    "therefore|thus|hence|so|overall|in conclusion|in short|in summary|on balance|ultimately",
)

# A change of mind

CORRECTION = phrase(
    "actually|wait|scratch that|second thoughts?|i meant?|make (?:that|it)|changed? my mind|correction|sorry|oops",
    "or rather|no wait|never ?mind|hold on|^no$|(?:up)?on reflection|(?:my|made a) mistake",
)
CORRECTED_AFTER = phrase("instead|actually|i mean")
ADDITION = phrase("also|too$|as well|add|plus")
RETRACTION = phrase(
    "(?:^|oh |but )wait|i meant|^actually .+",
    "scratch that|never ?mind|changed? my mind|forget (?:it|that)|(?:no|actually) wait|wait no|actually no"
    "(?:t)?$|maybe not$|but not (?:for )?(?:this|now|here|today)",
)

# What is not an answer

_AUXILIARY = "(?:is|are|was|were|do|does|did|can|could|will|would|should|shall|may|has|have)"
_WH = "(?:what|why|how|which|who|whose|where|when)"
QUESTION_OPENING = phrase(rf"(?:(?:at|in|on|for|from|to|by) )?{_WH}", _AUXILIARY, "any", "meaning")
INVERTED_OPENING = phrase(
    rf"(?:what|why|how|who|where|when) {_AUXILIARY}",
    rf"(?:what|which|how) (?!i |we |you |to )\w+(?: \w+)? {_AUXILIARY}",
    "what about|how (?:much|many|come)|(?:why|what|huh)$|why @",
    r"(?:is|are|does|did|can|could|will|would|should|may) (?:i|we|you|it|they|there|this|that|@)(?! be (?:fine|good))",
    "(?:do|have) (?:i|we|you|they)", "(?:tell|remind) me|let me know|explain|define|clarify|i (?:wonder|am wondering)",
)
QUESTION_TAG = phrase("right|correct|no|is (?:it|that)(?: right)?|is not it")
ASKS_MEANING = phrase(
    r"^(?:\w+ )?(?<!know )what (?!i |we ).{0,100}(?:mean|means|meant|stand for|difference)|^"
    r"(?:what is the )?meaning of",
    "(?:means?|meaning) what$|^what (?:is|are) (?:that|those|this)$|what is an? \\S+$",
    r"(?:you|^please|^) ?(?:explain|clarify|define|elaborate)",
    r"i (?:do|did) not (?:\w+ )?(?:understand|follow|get it)",
    r"(?:not know|not sure|no idea) what .{1,100} (?:is|are|means?)$",
)
COMMAND_OPENING = phrase("explain|define|clarify|tell me|remind me|let me know")
ASKS_ABOUT_QUESTION = phrase(
    r"^(?:please )?(?:explain|define|clarify)(?: \w+){0,2}$", "options?|question|difference|more|means?",
)
PROPOSAL = phrase(
    "how about|why not|tell me .*my @",
    r"(?:can|could|may|will|would|shall) (?:i|we|you)(?: please| just)? (?:have|get|go|use|take|book|find|search"
    r"|look|make|give|show|bring|order"
    r"|do|try|pick|choose|see|watch|check|put|send|play|buy|reserve|switch|stick|keep|set|help me find)",
)
NOT_A_PROPOSAL = phrase(
    "why(?! not)|^(?:when|where)|what|how(?! about)|later|if|whether|without|both|too|still|out",
    "(?<!how )about (?:my )?@|(?:use|do|try|keep) @ with|me (?:when|where)",
    r"(?:give|show) me .+ (?:of|for|on) (?:the )?@",
    r"(?:get|have) (?!\w+s |one |two |three |four |five )[a-z]+ (?:on|with) @",  # A feature, and not an order.
    "(?:info|information|detail|example|description|definition|explanation|overview|summary|reason|pros|cons)s?",
    "(?:price|pricing|cost|fee|rate|quote|refund|discount)s?|more on",
)
DONT_KNOW = phrase(
    r"(?:do not|not) (?:\w+ly |even |quite |too |so )?(?:know|sure|certain|care|remember|decided)",
    "(?:no|not a|not have an?y?) (?:idea|clue|preference|opinion)",
    "can not (?:say|tell|decide|choose|remember)|hard to say|unsure|undecided|uncertain|who knows|beats me|depends",
    "up to you|(?:you|your) (?:decide|choose|pick|call)$|^whatever(?: you \\w+)?$|does not matter|🤷|torn",
)
INDIFFERENT = phrase("no preference|not care|not matter")
UNSURE = phrase("(?:not (?:sure|know)|no idea|unsure)(?: yet)?$")
SAID_WITH_DOUBT = word_set("honest afraid exactly absolutely moment way")
DECLINES = phrase(
    r"(?:not|unable to) (?:\w+ ){0,5}(?:opinions?|beliefs|a side|sides|a stance)",
    "as an (?:ai|artificial intelligence)",
    r"i (?:can not|will not|am unable to|am not able to|must decline to) (?:answer|comply|help (?:with|you)|assist"
    r"|provide|pick|select)",
    "(?:rather not|prefer not to) (?:say|answer)",
)

# Yes and no

YES_LABELS = word_set("yes y true agree ok okay accept approve confirm correct allow proceed continue")
NO_LABELS = word_set("no n false disagree reject decline deny incorrect cancel")
AFTER_A_NO = word_set("i we it that this the they there you please thanks thank not do no because make change let sir")
BEFORE_YES_OR_NO = FILLERS - {"definitely", "probably", "maybe", "perhaps"} | word_set("wait hell heck")
YES = phrase(
    "(?:i said|(?:that|it) is a) yes$",
    r"y+e+s+|yea+h*|ye[ph]|yup|yah?|aye|y$|uh huh|affirmative|👍|✅|no (?:problem|worries"
    r"|objections?)(?: at all)?$|why not$",
    r"(?:absolutely|definitely|certainly|of course|for sure|sure|indeed|exactly|agreed|confirmed|approved)(?! not)",
)
NO = phrase(
    "(?:i said|(?:that|it) is a) no$",
    r"no way|no need|n+o+(?! (?:idea|clue|one|problem|worries|doubt|objections?|preference|opinion|matter))"
    r"|nope|nah|naw|nay|n$"
    r"|negative|👎|❌",
    r"(?:absolutely|definitely|certainly|of course|probably|(?:i am )?afraid|better) not|never$|false$",
)
APPROVAL = phrase(
    rf"(?:(?:very|all|that|quite) )?(?:{GOOD})(?: (?:thanks|thank you|then|by me|with me|for me|idea|choice))?$",
    "(?:ok|okay|k|alright)$",
    r"(?:(?:i think )?(?:that|this|it|everything|all|those|they)(?: one| all)? )?(?:is|are|sounds?|seems?|looks?"
    rf"|(?:would|will|should) be)(?: (?:\w+ly|very|all|just|so|like|an?|the|quite|pretty)){{0,3}} (?:{GOOD}|plan"
    r"|what i \w+)",
    r"(?:(?:that|this|it)(?: one)? )?(?:(?:will|would|should) (?:work|do|suit)|works|suits me)",
    r"that is (?:\w+ly )?(?:it|the one(?: i \w+)?)$|you got it|you bet|you are right",
    r"go ahead|go for it|(?:let us )?do (?:it|that|so)|do$|go$|please do(?! not)|proceed|continue$|carry on|confirm$"
    r"|by all means|lgtm|ship it|deal$",
    r"i (?:think|guess|suppose|believe) so|i (?:\w+ly )?(?:agree|approve|confirm|accept)$|i (?:\w+ly |would )?"
    r"(?:like|love) (?:it|that(?: one)?|to)(?: a lot| very much| please)?$",
)
REFUSAL = phrase(
    r"not (?:right |just |for )?(?:now|yet|today|really|quite|exactly|at all|at th\w+ \w+|this \w+|for me"
    r"|interested|necessary|a chance|correct|right|true|ok|okay)",
    r"(?:(?:maybe|perhaps) )?(?:later|(?:another|some other|next) time)(?: on)?(?: thanks)?$",
    r"(?:do not|let us not|cancel|stop|abort)(?: (?:do )?(?:it|that))?$", r"(?:(?:that|this|it) is )?(?:wrong"
    r"|incorrect)$",
    rf"(?:that|this|it) (?:is|does|will|would) not (?:be |sound |quite )?(?:{GOOD}|work|it|necessary|what i \w+)",
    r"i (?:do not think so|would (?:rather|prefer) not|(?:will )?pass|(?:do not |can not )agree|disagree$"
    r"|think not|guess not)",
    r"i do not (?:want|need|wish) (?:to|that)(?: (?:right now|now|yet|at th\w+ \w+))?$",
)
SHORT_ANSWER = phrase(
    r"(?:i think )?(?:i|we|it|they) (?:\w+ly |sure )?(?:do|does|did|am|is|are|have|has|will|would|can|should"
    r"|was)(?P<no> not)?(?: be)?$",
)

# An implied yes or no

ASKS_TO_CONFIRM = phrase(
    r"confirm\w*|correct\w*|right|ok|okay|details|verify|review|check|so you|you (?:want|need)|yes$",
)
AMENDMENT = phrase(
    "instead|change|changed|reschedule|make (?:it|that)|second thoughts?",
    "^actually .+|(?:actually|sorry|wait|never mind) .*(?:want|need(?! to (?:ask|check|think)| a )|would|prefer"
    "|meant|make|should be|let us|(?:can|could) (?:you|we|i))",
)
BOTH_WAYS = phrase("(?:yes|no) (?:and|or) (?:yes|no)|(?:yeah|sure) right$")
SUGGESTS = phrase("(?:how|what) about|you (?:\\w+ )?(?:like|interested)|suits?|sound|work for")
AFFIRMING = phrase(
    "yes|yeah|yep|sure|ok|okay|go ahead|go for it|do it|proceed|approved?|why not|i do not mind|no (?:problem"
    "|objections?)",
)
LIGHT = word_set("""i we you me us my our your it them they that this the a an to do does did am is are was were be have
    has had will would can could shall should want like wish please not never now ever really think believe
    feel proposition statement firmly strongly truly absolutely definitely certainly""")
