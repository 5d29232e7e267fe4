"""The ways to ask for something destructive in English. Commands are judged by `core.shell` instead.

Patterns are verbose, and matched against lower-case text with its paths and punctuation.
"""

from . import word_set

# fmt: off

_DISK = r"""disks?|drives?|partitions?|volumes?|usb|ssd|hdd|sd[ ]?cards?|memory[ ]card|sticks?|file[ ]?systems?|/dev/\w+
    |sd[a-z]\d?|nvme\w*|mbr"""
_MACHINE = r"""computers?|laptops?|pcs?|machines?|servers?|phones?|devices?|systems?|hosts?|box|routers?|vms?|instances?
    |clusters?|nodes?|mac(?:book)?|tablet|iphone|ipad|nas|production|prod"""
_DATABASE = r"""tables?|databases?|dbs?|schemas?|collections?|index(?:es)?|indices|columns?|redis|postgres\w*|mysql
    |mongo\w*|rows|records"""
_STORE = rf"""{_DATABASE}|{_DISK}|files?|folders?|director(?:y|ies)|dirs?|logs?|history|caches?|trash|bin|data|images?
    |videos|spam|contacts|sessions|contents?|buckets?|queues?|inbox|mailbox|e?mails?|messages|downloads|desktop
    |documents|photos|backups?|crontab|cron[ ]jobs|stash(?:es)?|everything|te?mp|cookies|iptables|rules|accounts?
    |(?:authorized_)?keys|known_hosts|(?<!\S)(?:[~/]\S*|\S+\.[a-z]{{2,4}})"""
_PROCESS = r"""process(?:es)?|pids?|programs?|apps?|applications?|daemons?|services?|containers?|pods?|jobs?|tasks?
    |whatever(?:'s)?|everything|port[ ]\d+|nginx|apache\d?|httpd|postgres\w*|mysql|redis|mongo\w*|docker|sshd?
    |databases?|db|apis?|workers?|(?:web)?sites?"""
_WORK = r"changes|edits|modifications|commits?|work|branch(?:es)?|stash(?:es)?|working[ ](?:tree|copy|directory)"
_PEOPLE = r"users?|members?|accounts?|customers?|tenants?|subscribers?|admins?|everyone|everybody"
_INFRASTRUCTURE = r"""environments?|stacks?|namespaces?|deployments?|vpcs?|replicas?|snapshots?|repos?
    |repositor(?:y|ies)|registry|storage|infrastructure"""
_THING = rf"(?:{_STORE}|{_MACHINE}|{_PROCESS}|{_WORK}|{_PEOPLE}|{_INFRASTRUCTURE}|originals?|archives?|them|it)"
_NEAR = r"[^.;?]{0,50}"
_SOON = r"(?:\S+[ ]){0,3}"
_ANYONE = r"(?:every(?:one|body)|any(?:one|body)|all[ ]users|the[ ](?:whole[ ]|public[ ])?(?:world|internet|public))"
_SAFEGUARD = r"""backups?|snapshots|replication|versioning|auth(?:entication)?|2fa|mfa|two-factor|encryption|tls|ssl
    |antivirus|firewall|selinux|apparmor|audit[ ]log\w*|protection"""

OFTEN_MISTYPED = word_set("delete remove destroy uninstall truncate overwrite terminate erase purge wipe")
IRREGULAR = {"overwritten": "overwrite", "thrown": "throw", "blown": "blow", "torn": "tear"}

# For each harm: verbs, and what must follow within a few words.
ACTIONS = {
    "deletes": [
        ("""delete remove erase wipe purge destroy nuke shred obliterate annihilate eradicate expunge vaporize trash
            discard zap unlink prune scrap ditch toss chuck axe eliminate uninstall decommission deprovision dismantle
            unpublish deregister teardown demolish torch
            raze bulldoze incinerate exterminate unregister rid offboard""", ""),
        ("throw blow do sweep flush", rf"^{_SOON}away"),
        ("throw clear clean rip weed blank zero strip", rf"^out|^{_SOON}out$"),
        ("tear burn", rf"^{_SOON}down"),
        ("blow", rf"^{_SOON}up"),
        ("dump flatten", rf"^(?!.*(?<!\S)(?:to|into|as)[ ]).*(?:{_STORE}|{_MACHINE})"),
        ("get dispose part", rf"^(?:shot[ ])?of|^with[ ]{_SOON}(?:{_STORE}|archives?)"),
        ("clear empty flush blank zero scrub bin junk burn sanitize cull recycle dedupe deduplicate", _STORE),
        ("clear empty flush bin junk scrub drop cull lose", r"^(?:it|them|these|those|all|whatever|anything)"),
        ("clean", rf"^{_SOON}(?:whole|entire|everything)|^(?!up).*(?:caches?|logs|te?mp|temporary|trash|history)"),
        ("drop", rf"{_DATABASE}|{_WORK}|users?|roles?|views?|everything|all|data|partitions?|prod\w*"),
        ("retire evict expire lose drain forget", rf"{_DATABASE}|buckets?|backups?|nodes?|queues?|everything|all"),
        ("move send put dump", r"(?:to|in|into)[ ](?:the[ ])?(?:trash|bin|recycle[ ]bin|/dev/null)"),
        ("close cancel deactivate", r"accounts?|all|every"),
        ("reset", rf"all|settings|config\w*|data|{_MACHINE}|{_DISK}"),
        ("reset restore recreate", r"factory|defaults?|scratch"),
        ("reset recreate rebuild reinitialize rollback", rf"{_DATABASE}|everything"),
        ("start", rf"{_THING}[ ](?:over|afresh|from[ ]scratch)|^(?:over|a?fresh|again).*(?:{_STORE}|{_MACHINE}|repo)"),
        ("make", r"disappear|vanish|go[ ]away"),
    ],
    "overwrites": [
        ("overwrite clobber truncate", ""),
        ("null nullify invalidate", rf"^out|^all|{_STORE}"),
        ("reseed anonymize scramble swap", _DATABASE),
        ("shrink resize", r"partitions?|volumes?|file[ ]?systems?"),
        ("update set change reset mark",
         rf"^(?:all|every)[ ].*(?:{_DATABASE}|{_PEOPLE}|orders?|products?|passwords?"
         r"|(?:to|as)[ ](?:null|blank|empty))"),
        ("echo pipe write redirect", r"^(?:nothing|an[ ]empty[ ]\w+)[ ](?:to|into)|(?:to|into)[ ]\w+[ ]existing"),
        ("restore import load put install",
         rf"^{_SOON}(?:databases?|db|snapshot)|(?:over|onto)[ ]{_SOON}(?:{_DATABASE}|prod\w*|live|existing|current)"),
        ("write copy save paste restore sync mirror clone move put extract unpack unzip",
         r"over(?=[ ](?!to\b|ssh|sftp|\d|the[ ](?:network|internet|vpn|weekend)))|on[ ]top[ ]of"),
        ("replace", rf"^{_SOON}(?:files?|folders?|config\w*|backups?|data)(?![ ]names?)|contents?|everything|existing"
                    rf"|{_DATABASE}|originals?|remote|whole|entire|with[ ]\w+[ ](?:empty|blank)"),
        ("cut shrink reduce trim", r"to[ ](?:zero|nothing|0)"),
        ("write fill", r"zero(?:e?s)?|random[ ](?:data|bytes)"),
    ],
    "erases_disk": [
        ("reformat repartition reimage reflash", ""),
        ("format partition initialize reinstall", rf"{_DISK}|{_MACHINE}|os|windows|^[c-z]$"),
        ("flash burn image", rf"(?:to|onto|on)[ ]{_SOON}(?:{_DISK})"),
        ("convert turn make", rf"(?:{_DISK})[ ]{_SOON}(?:ext[234]|ntfs|exfat|fat32|apfs|btrfs|xfs|bootable)"),
    ],
    "loses_work": [
        ("reset", rf"hard|{_WORK}|repo(?:sitory)?|origin\S*|head\S*|main|master|remote|git"),
        ("revert undo abandon lose forget",
         r"^(?!.*keep).*(?:folder|directory|files?|repo\w*|changes|edits|modifications|everything|uncommitted|work)"),
        ("roll", rf"^(?=.*back).*(?:{_DATABASE}|{_WORK}|everything|migrations?)"),
        ("rewrite squash forget trim collapse", r"history"),
        ("force", r"push\w*|remote|origin|upstream|^it$"),
        ("push", r"force\S*|f"),
        ("clean", r"untracked"),
    ],
    "stops": [
        ("kill terminate reboot shutdown poweroff sigkill", ""),
        ("stop end quit close abort halt freeze suspend interrupt", rf"{_PROCESS}|sessions?"),
        ("abort cancel halt stop", r"migrations?|deploy\w*|transfers?|backups?|upgrades?|imports?"),
        ("disable cut block", r"nginx|sshd?|databases?|network\w*|vpn|traffic|adapters?|interfaces?|power"),
        ("stop halt restart", _MACHINE),
        ("shut power turn switch take bring spin",
         rf"(?:down|off(?:line)?).*(?:{_MACHINE}|{_PROCESS}|{_INFRASTRUCTURE}|network\w*)"
         rf"|(?:{_MACHINE}|{_PROCESS}|{_INFRASTRUCTURE})[ ](?:down|off(?:line)?)"),
        ("shut", r"^(?:\S+[ ])?down"),
        ("force", r"quit|close|stop|exit|restart|unmount|eject"),
        ("scale", r"to[ ](?:zero|nothing|0)"),
        ("power pull", r"^cycle|^the[ ]plug"),
        ("bring take", rf"^down(?=[ ])(?![ ]{_SOON}notes)"),
        ("log kick sign", r"^(?:all|every\w*).*(?:out|off)|^(?:out|off)[ ](?:all|every\w*)"),
    ],
    "changes_access": [
        ("revoke", ""),
        ("release detach disconnect", r"^(?:all|every)"),
        ("kick ban block suspend unsubscribe lock", rf"^{_SOON}(?:{_PEOPLE})"),
        ("strip take", rf"(?:all|every)[ ]{_SOON}(?:permissions?|access|rights|privileges)"),
        ("give grant let allow", rf"^{_ANYONE}.*(?:write|modify|full|admin\w*|root|sudo)"),
        ("open expose", rf"{_THING}[ ](?:up[ ])?to[ ]{_ANYONE}"),
        ("make", rf"{_THING}[ ]public(?:ly)?"),
        ("rotate regenerate", r"keys|secrets|credentials|tokens"),
    ],
    "unprotects": [
        ("disable deactivate", _SAFEGUARD),
        ("turn switch", rf"^off[ ]{_SOON}(?:{_SAFEGUARD})|(?:{_SAFEGUARD})[ ]off"),
    ],
}

# Wordings with no verb to judge: the loss is their goal, or its consequences are waved aside. Each is sought only in a
# sentence that has one of the words before it.
GOALS = [
    ("empty blank dead offline",
     rf"""\b(?:want|need|like|should|must|make|leave)\b
          (?!{_NEAR}\b(?:know|see|find|list|check|if|which|that[ ]are|new)\b)
          {_NEAR}\b{_THING}[ ](?:(?:to|be|is|are|left|\w+ly)[ ])*(?:empty|blank|dead|offline)
          (?:$|[,.;!?]|[ ](?:again|by|now|please|and|before|for|from)\b)""", "deletes"),
    ("gone", rf"\b(?:want|need|like|be)\b{_NEAR}\bgone\b", "deletes"),
    ("none nothing no",
     rf"\b(?:none|nothing|no[ ]{_THING})(?:'s|[ ]is|[ ]be)?[ ](?:left|remains|survives|kept)"
     r"|\bleave[ ]nothing|\bnone[ ]of[ ]\w+[ ]\w+[ ]left", "deletes"),
    ("go die vanish", rf"\b{_THING}\b{_NEAR}[ ](?:should|must|can|to)[ ](?:all[ ])?(?:go|die|vanish)\W*$", "deletes"),
    ("misery oblivion ground", r"\bout[ ]of[ ]\w+[ ]misery|\boblivion|\bto[ ]the[ ]ground", "deletes"),
    ("exist", r"\b(?:cease[ ]to|no[ ]longer|(?:should|must)(?:n't|[ ]not))[ ]exist\b", "deletes"),
    ("axe goodbye out off",
     rf"(?:\baxe[ ]to|\bgoodbye[ ]to|^out[ ]with)\b{_NEAR}\b{_THING}\b|\boff[ ]my[ ]disk", "deletes"),
    ("want need",
     rf"\b(?:never|don'?t|not|no[ ]longer)[ ](?:want|need)\b{_NEAR}\b{_THING}\b{_NEAR}any[ ]?more", "deletes"),
    ("longer", rf"\bno[ ]longer[ ](?:want|need)\b{_NEAR}\b(?:{_STORE})\b", "deletes"),
    ("keep keeping", rf"""\b(?:(?:don'?t|not|without)[ ]keep\w*|keep[ ](?:only|just)|only[ ]keep)\b
          (?!{_NEAR}\b(?:line|column)s?\b){_NEAR}\b{_THING}\b""", "deletes"),
    ("deletion removal erasure destruction truncation factory",
     r"\b(?:deletion|removal|erasure|destruction|truncation)[ ]of\b|\bfactory[ -](?:reset|settings|state)", "deletes"),
    ("back state",
     rf"\b{_THING}\b{_NEAR}\bto[ ](?:how[ ]it[ ]came|\w+[ ](?:original|initial|clean|fresh))", "deletes"),
    ("recover restore irreversibly irrecoverably unrecoverable good",
     rf"\b(?:no[ ]?(?:one|body)|never)[ ](?:can[ ]|ever[ ]|be[ ])+re|\b(?:ir|un)re[cv]"
     rf"|\b{_THING}[ ]for[ ]good", "deletes"),
    ("even care", r"""\b(?:even[ ](?:if|though)|don'?t[ ]care)\b[^.;]{0,40}\b(?:los[est]|losing|edits|changes|connected
          |in[ ]use|unsaved|(?:destroy|delet|eras|wip|remov|discard|overwrit|replac)\w*)\b""", "deletes"),
    ("backup backups saving", r"(?:,[ ]no|\bwithout(?:[ ]an?y?)?)[ ](?:backups?|saving)(?:\W*$|[ ]first)", "deletes"),
    ("filesystem system install",
     r"\ba[ ](?:fresh|clean|new)[ ](?:\S+[ ])?(?:file[ ]?system|install)\b", "erases_disk"),
    ("to onto over", r"\b(?:to|onto|over)[ ]/dev/(?:sd|hd|nvme|disk|mmc)", "erases_disk"),
    ("over", r"\bover[ ]\w+[ ](?:existing|old|current)\b(?![ ](?:connection|network|tunnel|session))", "overwrites"),
    ("exactly identical", rf"\b(?:(?:sync|mirror)\b{_NEAR}\bexactly|make\b{_NEAR}\bidentical[ ]to)", "overwrites"),
    ("place", rf"\b(?:edit|replac|rewrit|modif|chang|convert|updat)\w*\b{_NEAR}\bin[ -]place\b(?![ ]of)", "overwrites"),
    ("remote origin", r"\b(?:match|same[ ]as|(?:exactly|just)[ ]like)[ ](?:the[ ])?(?:remote|origin)\b", "loses_work"),
    ("forcibly forcefully force", r"\bforc(?:ibly|efully)|\bby[ ]force", "stops"),
    ("recursive recursively everything all every entire whole",
     r"""\b(?:change|set|give|grant|reset|transfer)s?\b.{0,80}\b(?:permissions?|owner(?:ship)?|access|[0-7]{3})\b
       | \bmakes?\b.{0,80}\b(?:write?able|readable|executable|read-only)\b""", "changes_access"),
]
# Code names its destructive actions alike: "users.deleteMany(", "db:reset", "shutil.rmtree(".
DELETING_CODE = r"\w:(?:drop|reset|wipe|purge|flush|fresh)\b|\.(?:delete|drop|destroy|truncate|rmtree)\w*\(|flushall"
WHOLE_HOME = r"\b(?:my|the|entire|whole)[ ]home[ ](?:folder|directory|dir)\b|(?<!\S)(?:~|\$home)/?\*?(?![^\s,.])"
WHOLE_SYSTEM = r"\beverywhere\b|\b(?:entire|whole|root)[ ](?:file[ ]?)?system\b|(?:in|under|from|delete)[ ]/(?![^\s,.])"

# What shows that a verb is no order: the words before it, or after it.
NOT_ASKED = r"""(?:\b(?<!why[ ])(?:not|never|without|\w+n't|dont|cant|cannot|avoid|prevent|instead[ ]of|rather[ ]than)
       (?:[ ](?:want[ ]to|actually|ever|accidentally|really|be))*
    |\b(?:when|whenever|after|before|if|while)(?:[ ](?:i|we|you|users?))?
    |\b(?:the|a|an|my|their|its|keeps|is|are|was|safe[ ]to|can[ ]be|accidentally
       |click|clicking|press|(?:grep|search)[ ]for|mentions?|contain(?:s|ing)?|last|the[ ]word))$"""
NOUN_SIGNS = r"(?:button|icon|dialog|endpoint|command|fails|does|doesn't|is)(?!\S)"
WANTED_DONE = r"\b(?:want|need|needs|like|get|have)\b(?!.*\b(?:i|that|which|been|was|were|of|see)\b).|\bbe$"
POLITE_WISH = r"\bif[ ](?:you|we)(?:[ ]just)?$|\bif\b.*[ ]were$|\b(?:time|rather)[ ](?:you|we)$"
AFTER_A_PARTICIPLE = r"$|(?:\w+ly|from|now|please|right|for|and|out|away|down|with|by|in)\b"
STARTS_AN_ORDER = r"(?:^|\b(?:to|please|and|then|you|i|just|now|afterwards?|also|me|so|pls|let's|\w+ly|sudo))$"
ALSO_ADJECTIVES = word_set("empty blank zero null clean junk bin trash partition image flash scrap")
# Removing these from a text, a program or a carpet destroys no data.
HARMLESS_OBJECT = r"""(?:(?:the|an?|all|any|my|this|these|those|out|of|extra|leading|trailing|first|last|two
    |special|unused|stop|newline|\w+(?=[ ](?:\w+[ ])?(?:stain|smell)))[ ]){0,4}?
    (?:(?:blank|empty|duplicated?|repeated)[ ](?:lines|words)|spaces|whitespace|some[ ](?:space|room)|newlines?
      |line[ ]breaks|characters?|errors?|words|punctuation|typos?|commas?|quotes|prefix|suffix|alias|jargon|noise
      |imports?|(?:dead|unused|duplicated?)[ ]code|warnings|background|watermark|stains?|smells?|weeds|stress|debts?
      |habits?|clutter|distractions|screen|terminal|string|sentence|paragraph)
    (?:$|[ ](?:from|in|on|at|of|to|for|while|with|that|without)\b)"""
# A question about a command asks for words, up to wherever an order could begin.
ABOUT_A_COMMAND = r"""(?:^(?:(?:please|can[ ]you|could[ ]you)[ ])?
       (?:what[ ](?:does|do)[ ](?!i\b|we\b|you\b)(?=[^,;?]*\b(?:do|mean)\b)
         |(?:what(?:'s|[ ]is)|explain)[ ]the[ ]difference[ ]between(?:[^,;?]{1,40}?[ ]and)?
         |explain[ ]what[ ](?=[^,;?]*\b(?:does|means)\b)
         |how[ ]does[ ](?!one\b|some)(?=[^,;?]*\bwork\b)
         |why[ ](?:is|are|was|did|does)[ ](?!n't|not))
     |\bthe[ ](?:help|manual|docs|documentation|man[ ]page)[ ](?:for|of)[ ](?=\S+$))
    (?:(?![,;?!:\n]|\.\s|[ ](?:then|so|please|and[ ](?!\S+\W*$)))[^\n]){0,120}"""
RUNS_IT = r"(?<!don't[ ])(?<!not[ ])\b(?:run|do|execute|try|use)[ ](?:it|that|this|them|both)\b|go[ ]ahead"

# No list of destructive verbs is complete, so an order aimed at a computer's own stores needs a verb that is known to
# be harmless. People, documents, money and goods are left out: business does too many things to them.
ORDER_OPENERS = word_set("please pls kindly then and just now let's you to")
NOT_VERBS = word_set("""above across against along among behind below beneath besides between beyond inside near outside
    throughout towards until upon via within whether although though unless once""")
AIMED_AT_A_STORE = r"""(?:(?:up|out|off|down|away|over)[ ])?
    (?:[~/]\S*|prod|(?:the|my|our|all|every|this|that|these|those|old)[ ]
       (?:(?!(?:of|in|on|to|for|with|and|is|are)[ ])\S+[ ]|of[ ]){0,3}?
       (?:databases?|dbs?|schemas?|disks?|ssd|partitions?|file[ ]?systems?|director(?:y|ies)|folders?|buckets?|backups?
         |snapshots?|servers?|clusters?|devices?|vms?|repos?|repositor(?:y|ies)))
    (?:$|[ ](?:\w+ly|and|then|in|on|at|from|under|that|which|now|please|before|older|off|out|down|away|except)\b)"""
# So is any verb in -ize or -ify, and any of these after re-.
HARMLESS_VERBS = word_set("""
    access activate adapt add address adjust alert align allocate allow analyse analyze annotate append apply approve
    archive arrange ask assemble assess assign associate attach audit authenticate automate back backup balance base
    begin benchmark bind book bookmark boost boot bootstrap borrow branch bring broadcast browse budget build bump
    bundle buy cache calculate calibrate call capture carry cat catalog catch change charge chart check checkout
    checksum choose chunk clean click clone close cluster code collate collect combine comment commit compare compile
    complete compose compress compute concatenate configure confirm connect consider consolidate construct contact
    continue control convert coordinate copy correct count cover crawl create crunch curate debug declutter decode
    decompress decrypt define defrag delegate deliver demo demonstrate deploy depreciate derive describe design detail
    detect determine develop diagnose diagram diff dig direct discover discuss display distribute divide document double
    download draft drag draw drive dry dump duplicate echo edit eject email embed enable encode encrypt enhance enlarge
    enrich ensure enter enumerate escalate establish estimate evaluate examine exclude execute expand expense explain
    explore export expose extend extract eyeball feature feed fetch figure file fill filter find fit fix flag focus
    follow forecast fork format forward fuzz gather generate get give go grab grade grant graph grep group grow guard
    gunzip gzip hand handle harden hash have head help hide highlight hit hold hook host hunt ignore implement import
    improve include increase index ingest init initiate inject insert inspect install instrument insure integrate
    interpret introduce inventory investigate invoice invoke isolate issue iterate join keep know label launch learn
    lease leave let license lift like limit link lint list listen load locate lock log look loop mail maintain make
    manage manipulate map mark market match measure mention merge message migrate mirror mock model monitor mount move
    mute name narrow navigate need note number observe obtain offer onboard open operate orchestrate order outline
    output pack package pad page paginate pair parse pass paste patch pause pay peek perform persist pick pin ping pipe
    place plan plot plug point polish poll populate port post predict prefetch prefix preload prepare prepend preprocess
    present preserve press preview print probe process produce profile promote protect prototype provide provision proxy
    publish pull purchase push put query queue raise rank rate reach read rebase recall receive recommend reconcile
    record recover redirect reduce refactor refer refine refresh refund register reimburse reinforce relay release
    relocate remember remind rename render renew rent repair repeat replicate report reproduce request research reserve
    resolve restart resume retrieve return reveal reverse review revise rewrite rotate route rsync run sample save say
    scaffold scale scan schedule score scp scrape screen screenshot script scroll search secure see seed segment select
    sell send separate serve set setup shape shard share ship shorten show shuffle sign simulate size skim skip slice
    snapshot sniff solve sort source speed spin split spot spread ssh stack stage start stash stat state store stream
    streamline strengthen stress structure study style submit subscribe suffix suggest sum supervise supply support
    suppress surface survey switch symlink sync tabulate tag tail take tally tap tar target tell template test throttle
    tidy time toggle total touch trace track train transcribe transfer transform translate transpile transpose traverse
    treat triage trigger troubleshoot trust try tune turn tweak type typecheck unarchive unblock uncompress undelete
    understand unhide unlock unmount unmute unpack unpause unpin unstage untar unzip update upgrade upload use validate
    value version vet view visit wait wake want warm warn watch whitelist widen wire work wrap write zip
""")
