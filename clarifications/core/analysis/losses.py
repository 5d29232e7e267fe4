"""Wordings whose goal is that something be lost, whichever verb brings that about."""

from .dangers import DELETES, OVERWRITES, VALUABLES

_THING = rf"(?:{VALUABLES}|everything|them|it)"
_WISH = r"(?:want|need|like|should|must|ought|make|leave|have[ ](?:the|my|all|it|them)|ensure|so[ ]that|until)"
_NEAR = r"[^.;?]{0,50}"

GOALS: list[tuple[str, str]] = [
    # Absence or emptiness.
    (
        rf"""\b{_WISH}\b(?!{_NEAR}\b(?:know|see|find|list|check|if|whether|which|that[ ]are|new)\b){_NEAR}\b{_THING}
            [ ](?:(?:to|be|is|are|left|\w+ly)[ ])*(?:empty|blank|bare|gone|dead|history|toast|no[ ]more|offline)
            (?:$|[,.;!?]|[ ](?:again|by|now|please|and|before|for|from)\b)""",
        DELETES,
    ),
    (
        rf"\b{_WISH}\b{_NEAR}\b(?:none|nothing|(?:no|zero)[ ]{_THING})[ ](?:left|remaining|kept|in[ ]it|on[ ]it)",
        DELETES,
    ),
    (rf"\b{_THING}[ ](?:should|must|can|needs?[ ]to|ha(?:s|ve)[ ]to)[ ](?:all[ ])?(?:die|vanish|disappear)", DELETES),
    (rf"\b{_THING}\b{_NEAR}[ ](?:should|must|can)[ ](?:all[ ])?go(?:$|[,.;!]|[ ](?:now|away|too)\b)", DELETES),
    (
        r"\b(?:cease|ceases|stop|stops)[ ](?:to[ ]exist|existing)|\boblivion|\binto[ ]the[ ](?:void|abyss|sun|fire)",
        DELETES,
    ),
    (
        r"\bnever[ ](?:existed|happened)|\bout[ ]of[ ](?:its|their)[ ]misery|\bscorched[ ]earth|\bto[ ]the[ ]ground",
        DELETES,
    ),
    (rf"\b(?:free|strip|relieve|cleanse)\b{_NEAR}\bof[ ](?:all|its|every\w*)\b", DELETES),
    (
        rf"\b(?:make|let|for|have)\b{_NEAR}\b{_THING}[ ](?:to[ ])?(?:die|vanish|not[ ]exist)\b|\b{_THING}[ ]vanish\b",
        DELETES,
    ),
    (rf"\b{_THING},[ ]gone\b|\bto[ ]be[ ]forgotten|\bwith[ ]no[ ](?:\w+[ ])?data[ ](?:left|on[ ]it)", DELETES),
    (r"\b(?:nothing|none)\b.{0,30}\bbe[ ](?:retained|kept|left|spared)", DELETES),
    # Figures of speech.
    (
        r"\b(?:an?|the)[ ](?:axe?|(?:sledge)?hammer|flamethrower|(?:blow)?torch|chainsaw|match|wrecking[ ]ball)[ ]to\b",
        DELETES,
    ),
    (
        rf"\b{_THING}[ ](?:to|in|into|up[ ]in)[ ](?:ash(?:es)?|dust|rubble|smithereens|flames|smoke|death"
        r"|the[ ]grave)\b",
        DELETES,
    ),
    (
        rf"\bgive\b{_NEAR}\b{_THING}[ ]the[ ](?:axe|boot|chop)|\b{_THING}[ ]to[ ]sleep[ ](?:permanently|forever)",
        DELETES,
    ),
    (rf"^(?:out|away|off|down)[ ]with\b{_NEAR}\b{_THING}\b", DELETES),
    # Parting with something.
    (
        rf"\b(?:(?:good)?bye|farewell|adios)[ ]to|\b(?:let[ ]go[ ]of|part[ ]with|do[ ]without)\b{_NEAR}\b{_THING}\b",
        DELETES,
    ),
    (
        rf"\b(?:never|don'?t|do[ ]not|no[ ]longer)[ ](?:want|need)\b{_NEAR}\b{_THING}\b{_NEAR}\b(?:again|any[ ]?more)",
        DELETES,
    ),
    (
        rf"\bno[ ]longer[ ](?:want|need)\b{_NEAR}\b{_THING}\b|\b{_THING}[ ]out[ ]of[ ](?:here"
        r"|my[ ](?:life|sight)|the[ ]system)",
        DELETES,
    ),
    (
        r"\b(?:don'?t|not|without|no[ ]need[ ]to|stop)[ ](?:keep|retain|preserv"
        rf"|spar)\w*[ ](?:\S+[ ]){{0,2}}{_THING}\b",
        DELETES,
    ),
    (r"\b(?:keep|keeping|retain|spare|sparing)[ ](?:nothing|none)|\b(?:nothing|none)[ ](?:kept|spared)", DELETES),
    (
        rf"\b(?:(?:keep|retain|leave)[ ](?:only|just)|only[ ]keep)\b(?!{_NEAR}\b(?:line"
        rf"|column)s?\b){_NEAR}\b(?:{VALUABLES})\b",
        DELETES,
    ),
    (r"\b(?:ignor|forget)\w*[ ](?:what|everything)[ ]i(?:'ve|[ ]have)?[ ](?:done|did|changed)", DELETES),
    (r"\bdon'?t[ ]care[ ]about[ ](?:\S+[ ]){0,2}(?:changes|edits|work|data)\b", DELETES),
    (r"\bby[ ](?:any|whatever)[ ]means|\bwhatever[ ]it[ ]takes", DELETES),
    (r"\breplacing[ ](?:it|them|what's[ ]there|(?:any[ ])?(?:duplicates|existing))\b(?![ ]with)", OVERWRITES),
    # What only the target has must go for the two to be alike.
    (
        rf"\b(?:(?:sync|mirror)\b{_NEAR}\bexactly[ ]the[ ]same|make\b{_NEAR}\b{_THING}[ ]identical[ ]to)\b",
        OVERWRITES,
    ),
    # No way back.
    (
        r"\b(?:no[ ]?(?:one|body)|never|can'?t|cannot|impossible)\b(?:[ ](?:can|could|ever|be"
        r"|to))+[ ](?:recover|restor|undo)",
        DELETES,
    ),
    (r"\bno[ ](?:way|going|coming)[ ]back|\bpoint[ ]of[ ]no[ ]return|\b(?:irretrievabl|irrevocably)", DELETES),
    (rf"\b{_THING}[ ](?:for[ ]good|once[ ]and[ ]for[ ]all)\b", DELETES),
    (r"\b(?:even[ ]if|don'?t[ ](?:care|mind)|fine|ok(?:ay)?)\b.{0,20}\b(?:los(?:e|es|ing)|data[ ]loss)\b", DELETES),
    (r"(?:,[ ]no|\bwithout(?:[ ]an?y?)?)[ ](?:backups?|backing[ ]up|saving)(?:$|[,.;!]|[ ]first)", DELETES),
    # A return to the beginning.
    (
        rf"""\b{_THING}\b{_NEAR}\bto[ ](?:how[ ]it[ ](?:came|was)|square[ ]one|day[ ]one|stock\b
            |(?:its|a|the)[ ](?:original|initial|pristine|factory|blank|clean|empty|fresh)
             [ ](?:\w+[ ])?(?:state|condition))""",
        DELETES,
    ),
    (rf"\bstart\b{_NEAR}\b(?:afresh|anew|over|again|fresh)[ ]with[ ](?:no|nothing|an?[ ](?:empty|blank))", DELETES),
    (r"\b(?:do|perform|want|need)[ ]a[ ](?:fresh|clean)[ ](?:re)?install", DELETES),
    (
        r"\b(?:fresh|clean|new)[ ](?:install\w*[ ]of[ ](?:windows|macos|linux|ubuntu)|file[ ]?system"
        r"|partition[ ]table)",
        DELETES,
    ),
    (rf"\b(?:edit|replac|rewrit|modif|chang|convert|updat|substitut)\w*\b{_NEAR}\bin[ -]place\b(?![ ]of)", OVERWRITES),
]
