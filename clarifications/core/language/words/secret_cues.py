"""The words that surround a secret."""

import re

from . import word_set

NAMES = word_set("secret password passphrase passcode pass pw pwd pin token key credential otp")
# What people ask about one.
ABOUT = word_set("find store stored safe safely see share encrypted secure kept generate create new old long look")
# On text as it was typed: a small word between spaces, a label with its colon, or a bare yes or no.
TALK = re.compile(
    r"(?i)(?<!\S)(?:is|are|it['’]?s|here(?:['’]s)?|i|my|the|you|it|use|try|actually|please|thanks|sorry|wait"
    r"|yes|no|ok|okay|sure|done|cancel)[,.!]?(?!\S)|^(?:\w+ ){0,2}\w+(?:: | = )"
)
REPLIES = word_set(
    "yes yeah yep nope skip pass back undo got hello hold hang done cancel stop approve reject both none"
)
