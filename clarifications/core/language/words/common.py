"""The small words of English, which every reader needs."""

from . import phrase, word_set

# fmt: off

SPELT_OUT = {
    **{f"{verb}nt": f"{verb} not" for verb in word_set("do does did is are was were has have had would could should")},
    **{f"{who}'s": f"{who} is" for who in word_set("it that what there he she who how where here")},
    **{f"{who}'{end}": f"{who} {verb}" for who in word_set("i we you they it that") for end, verb in
       [("d", "would"), ("ll", "will"), ("ve", "have"), ("re", "are")]},
    "im": "i am", "ive": "i have", "its": "it is", "thats": "that is", "whats": "what is", "lets": "let us",
    "cant": "can not", "cannot": "can not", "wont": "will not", "aint": "is not", "&": "and", "+": "and",
    "dunno": "do not know", "idk": "i do not know", "pls": "please", "plz": "please", "thx": "thanks",
}
# These open an aside, and say nothing themselves.
ASIDE = (
    r"(?:by the way|btw|p ?s|unrelated|separately|on another note|side note|(?:one more|another) thing"
    r"|while (?:you are|your|youre|we are) at it|before i forget)"
)
ABBREVIATIONS = word_set("mr mrs ms dr st vs eg ie e.g i.e approx")
ONE_WORD_SENTENCES = word_set("yes no ok okay sure thanks please")  # A stop ends these even with no space after it.
NEGATORS = word_set("not no never neither nor none nothing without non nobody hardly barely rarely")
NEGATED = phrase("not|never|except")
FILLERS = word_set("""um uh er erm hm hmm hmmm oh ah well so ok okay please thanks thank just really actually honestly
    sorry then hey hi now and but also still yet quite totally definitely probably maybe perhaps tbh
    therefore thus hence""")
OPTION_NOUNS = word_set("option options choice choices answer answers number numbers item items letter alternative")
LEAD_INS = FILLERS | OPTION_NOUNS | word_set("""@ i we me us it that this the am is are be would will do did let
    have has to go going with want need like love prefer pick choose select take use try say think guess believe
    reckon mean meant make give get vote keep add not no yes yeah yep sure or nor either neither both only all
    everything anything except than rather instead over of between about how wait should can could must scratch plus""")
FOLLOW_UPS = FILLERS | word_set("""@ is are was it would will should seems sounds looks works or nor not over rather
    instead than because since as i we for too only no wait""")
FUNCTION_WORDS = LEAD_INS | FOLLOW_UPS | NEGATORS | word_set("""a an my our your their his her you they them he she him
    these those there here one ones some any each other others another else such same more most much many very few
    little lot in on at by from into onto up down out off after before during through under around if when where
    while which who whom whose what why were been being does had having may might shall thing things something
    kind sort type stuff way good great fine nice best better perfect right first last again ever always""")

CLAUSE_OPENERS = word_set(
    "and as but because since although though while whereas however unless if so cause explanation",
)
SO_AS_OBJECT = word_set("think guess suppose believe hope do not is am are was be")
SUBJECTS = word_set("i we it that you can could what how need want would")
ALL_BUT = phrase(r"(?:all|everything|anything|any|nothing|none|every ?one|everybody)(?: of)?(?: the)?(?: \w+)? but$")
