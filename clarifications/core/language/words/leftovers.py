"""The words that may be left over once an answer is found. In a pattern, "@" stands for the answer.

HARMLESS is what can be passed over. The other lists are closed classes of grammar, which the encoder is poor at
weighing. A word in neither is never taken to be harmless unless the encoder judges its clause to be.
"""

from . import phrase, word_set
from .common import ASIDE
from .measures import MONTHS

# fmt: off

GOOD = (
    "good|great|fine|perfect|correct|right|ok|okay|alright|nice|wonderful|awesome|excellent|ideal|true|cool|lovely"
    "|interesting|appealing|promising|fantastic|amazing|terrific|acceptable|suitable|fun|brilliant|super|best"
    "|better|enough|preferred|preferable|fab|fabulous|superb|splendid|marvell?ous|sensible"
)
_STRESS = "really|very|just|quite|totally|absolutely|definitely|certainly|honestly|actually|perfectly|clearly|obviously"
HARMLESS = phrase(
    ASIDE,
    # Politeness and hesitation
    "thank you(?: (?:very|so) much)?|thanks(?: a lot)?|many thanks|cheers|ta|ty|please|kindly|sorry|hi|hello"
    "|hey|🙏|🙂|😊|👍",
    "u+m+|uh|erm?|h+m+|o+h+|a+h+a?|wow|yay",
    "well|so|then|ok|okay|alright|yes|yeah|yep|yup|(?:for )?sure|of course|tbh|imo|ideally",
    "if (?:possible|you (?:can|could|please|do not mind)|that is ok(?:ay)?)|for now|this time|no (?:preference"
    "|problem|doubt)",
    # Choosing
    "(?<=i )(?:think|guess|reckon|believe|suppose|meant?)|(?:(?<=would )|(?<=us )|(?<=i ))say|do not mind"
    "|why not|how about",
    "(?:can|could|may|shall|will|would) (?:i|we|you)(?: please| just)? (?:have|get|do|try)|(?:can|could"
    "|would) (?:i|we|you)",
    "(?:let us|will|would|could)(?: rather| just)? (?:have|do|try|get|go(?! with| for))|let us|would rather"
    "|(?<=would )rather",
    "(?:go|going|stick|proceed|continue|start) (?:with|for)|go ahead(?: with)?|(?:opt|vote|settle|looking) for"
    "|interested in",
    "(?:want|need|like|love|prefer|wish|going|has|have)(?: to(?: have)?(?= (?:use|go|pick|choose|take|be)))"
    "(?: go(?! with| for))?|(?:want|like|going|happy) to(?= @)|(?:should|must)(?! @)",
    "want|need|like|love|prefer|pick|choose|chose|select|take|use|vote|(?:give|get)(?= me| us)|me|us|here"
    "|^(?:try|do)(?= @| the)",
    "(?:make|set|change|switch) (?:it|that|this)(?: to)?|(?:happy|fine|ok|okay) with|(?:for|to|by|with|from) (?:me|us)",
    # Praise
    rf"(?:is|are|be|sounds?|seems?|looks?)(?: (?:{_STRESS}|the|a|an|much))* (?:{GOOD})|^(?:{GOOD})$",
    rf"(?<=@ )is an? (?:very )?(?:{GOOD}) \w+$",
    "works?(?: best| well| fine)?|(?<=will )(?:do|suffice)|makes sense|suits|wins|(?:my|best) (?:guess|preference)",
    # Grammar that carries nothing
    rf"{_STRESS}|@|i|we|it|that|this|the|a|an|my|our|am|is|are|be|will|would|and|ones?|only(?= @)"
    rf"|(?<=@ )only$",
    "(?<!an )(?<!one )options?|choices?|answer|number|letter|final|therefore|thus|(?<=@ )(?:plan|version)"
    "|most likely|nothing but",
)
OFTEN_MISTYPED = word_set("please thanks would sounds perfect prefer choose definitely absolutely correct option")
THAT_ONE = phrase("(?:that|this) one")
AMONG_SEVERAL = phrase("also|too$|as well(?: as)?|plus|both|add|include|along with|with|to|through")
AROUND_A_VALUE = phrase(
    "about|around|roughly|approx(?:imately)?|exactly|in total|total|altogether|of (?:us|them)|there|^for"
    "|for(?= @)|^say|degrees",
    r"on|by|^from|as of|start(?:s|ing)?|begin(?:s|ning)?|effective|due|at \d[\d:]* ?(?:[ap]m)?|(?:morning"
    r"|afternoon|evening)$|^see|is at(?= @)|^at",
)
# Each of these counts people, so "3 people" answers "How many tickets?".
HEADS = word_set("people person guest ticket seat passenger attendee participant traveller traveler user member pax")

CONDITION = phrase(
    r"if(?! (?:possible|you (?:can|could|please|do not mind|need|have)|that is|forced|(?:i|we) (?:had|have|must|were)"
    r"|there (?:is|are)|they (?:have|serve)))|unless|until|till|provided(?! is)|providing|assuming|depending|pending",
    "as long as|as soon as|so long as|on condition|subject to|in case|(?:once|when|after|before) (?:i|we|you|it"
    "|they|the)",
)
POSTPONEMENT = phrase(
    "let me (?!know|have|get)\\w+|hold (?:on|off)|hang on|get back to you|kidding|joking",
    r"(?:i|we) (?:will|need to|have to|must|should) (?:ask|check|think|confirm|decide|consult)|^wait|a (?:sec"
    r"|minute|moment)",
)
_PAST = (
    r"(?:i|we|they) (?:have )?(?!need|want|like|love|prefer|decided|agreed|picked|selected|settled|opted|voted)"
    r"\w{3,}ed|(?:have|has) (?:known|had|been(?! wanting| meaning| hoping))"
)
_DOUBTS = (
    "not|no|never|neither|nor|none|nothing|nobody|hardly|barely|except|however|though|although|otherwise|instead|rather"
    "|later|yet|eventually|someday|anymore|might|may(?! i)|maybe|perhaps|probably|possibly|almost|nearly|half|partly"
)
OPERATORS = phrase(  # In the answer's own clause.
    _DOUBTS, "without|non|rarely|against|off|away|out of|but|than|unlike|versus|vs|or|either|else|other|another"
    "|different",
    "when|whenever|once|after|before|while|whether|soon|again|too|more|less|least|most|over|each|per|second"
    "|an option|[<>≤≥]=?",
    "was|were|had|did|ago|yesterday|last|already|previously|currently|still|used|he|she|his|her|said|says|told",
    _PAST,
)
STORY = phrase(_PAST)
DOUBTS = phrase(_DOUBTS, "why")  # In any other clause.
LIMITS_A_YES = phrase("but|only|first|once|after|before|without|tomorrow|next|soon|less|some|other")
AFTER_A_YES = phrase(
    "(?:right )?now|right away|them|those|these|do|go(?: on)?|^thing|make|idea|happy to",
    r"^(?:place|plan|choice|way|one)(?: to (?:stay|go|eat|be))?$",  # What is left of "sounds like a great place".
)
# "My team will decide" is about a team, not about the plan of that name.
SOMEBODYS_THING = phrase("(?:my|our|your|his|her|their) @ (?:is|are|was|will|would|has|have|can|should|must|does)")
BEFORE_A_VERB = word_set("to i we us you please will would really do also just and can could")
HEDGE = phrase("can|could|would|should|wish|was|were|did|had|you")
BOUND = phrase(
    "not|never|except|than|under|over|above|below|before|after|between|at least|at most|up to|no(?= @)|[<>≤≥]=?",
    r"or (?:more|less|later|earlier)|quarters?|thirds?|(?!months)\w+ths|few|several|couple|hundreds|thousands"
    r"|millions|dozens",
)
SHIFTS_A_DATE = phrase(
    r"(?<!at )\d[\d:]*(?:st|nd|rd|th)?(?! ?[ap]m)|(?:day|week|month|year)s?|next|last|first|following", MONTHS,
)
REASON = phrase("because|since|cause|as (?:it|that|we|i)(?! (?:said|were|was))")
ASKS_FOR_FACTS = phrase(
    "(?:(?:can|could|would|will) you )?(?:also |please )?(?:tell me|let me know|find out|check (?:if|whether)|see$)",
    "(?:can|could) you (?:also |please )?give me (?:the|their)",
    "i (?:need|want|would like) to know",
)
DELAYS = phrase("first|(?<!long )before|until|unless|wait|instead|but")
FACT_QUESTION = phrase(
    "(?:(?:at|in|on|for|from|to|by) )?(?:(?:what|how)(?! about| if)|which|who|whose|where|when)",
    "(?:is|are|does|do|did|was|will|has) (?:it|that|this|there|they|the|their)|do you (?:have|know)",
)
ORIGIN = phrase("from$|from (?:which|what|where)|where from|source|origin|departure|departing")
DESTINATION = phrase(r"(?:to|into)$|(?:to|into) (?:which|what|where)|where to|target|destination|arrival|arriving")

# Free text

CHATTER = phrase(
    r"brb|afk|bbl|gtg|lol|lmao|haha\w*|h+m+|u+m+|uh|erm?|oops|ugh|wtf|omg|sorry|hi|hello|hey|thanks|thank you"
    r"|bye|please",
    "(?:(?:just|wait|give me|gimme|in|back in) )?(?:a|one|1|two|2) (?:sec|mo|moment|tick)s?|sec|wait|(?:hang"
    "|hold) on|stand by",
    "(?:just|wait|give me|gimme|back in) \\w+ (?:second|minute|min|bit)s?|one (?:second|minute)(?= please)"
    "|bear with me",
    "stop|help|(?:i will )?be (?:right )?back|let me (?:check|think|see|look|ask|find out)(?: (?:on "
    "|about )?(?:it|that)| first)?|i will get back to you",
    r"(?:\w+ ){0,4}(?:talk|speak|me) (?:(?:to|with) )?(?:an? )?(?:real |live )?(?:human|person|agent|operator)",
)
ASKS_FOR_A_NAME = phrase("^who|names?|called|parties|^(?:which|what) (?:city|company|country|customer|client)")
NOT_IN_A_NAME = phrase(
    "i|you|we|it|is|are|am|do|does|have|not|can|that|this|why|what|later|ok|okay|cancel|agent|human"
    "|representative|nevermind|(?<=\\w )will",
)

# Questions

NEVER_THE_TOPIC = word_set("you your do does have has can about what which who how why where like if")
LOOKS_BACK = phrase("did|was|were|born|birth|last|started|began|happened|occurred")
ASKS_A_COUNT = phrase("how many|number of")
ASKS_FOR_MONEY = phrase("price|cost|budget|amount|salary|pay")
ASKS_AN_AGE = phrase("how old|age")
NOT_THE_UNIT_BEFORE = word_set("per a an each every this last next the which what")
