"""The ways to say that something is to be destroyed, in English and in commands."""

DELETES = "It deletes data, which may be impossible to get back."
OVERWRITES = "It overwrites data, and the old contents cannot be recovered."
ERASES_DISK = "It erases everything on the disk or partition."
STOPS = "It stops running programs or machines, and their unsaved work is lost."
LOSES_WORK = "It discards changes or commits, which may exist nowhere else."
CHANGES_ACCESS = "It changes who can use many files or a system, and the earlier settings are not kept."
UNFAMILIAR = "Askback does not know what {verb} would do here, and it may destroy data or interrupt work."

_DISK = r"""disks?|drives?|partitions?|volumes?|usb|ssd|hdd|sd[ ]?cards?|memory[ ](?:card|stick)|sticks?|pendrive|
    file[ ]?systems?|/dev/\w+|sd[a-z]\d?|nvme\w*|[c-z]:|mbr|boot[ ](?:sector|record)"""
_MACHINE = r"""computers?|laptops?|pcs?|machines?|servers?|phones?|devices?|systems?|hosts?|box|routers?|vms?|
    instances?|clusters?|nodes?|mac(?:book)?|chromebook|tablet|iphone|ipad|nas|rack|production|prod"""
_DATABASE = r"""tables?|databases?|dbs?|schemas?|collections?|index(?:es)?|indices|columns?|keyspaces?|redis|
    postgres\w*|mysql|mongo\w*|rows|records"""
_STORE = rf"""{_DATABASE}|{_DISK}|files?|folders?|director(?:y|ies)|dirs?|logs?|history|caches?|trash|bin|data|
    images?|volumes?|videos|spam|contacts|sessions|contents?|buckets?|queues?|inbox|mailbox|e?mails?|messages|
    downloads|desktop|documents|photos|backups?|crontab|
    cron[ ]jobs|stash(?:es)?|everything|te?mp|cookies|
    iptables|rules|accounts?|(?:authorized_)?keys|known_hosts|(?<!\S)(?:[~/]\S*|\S+\.[a-z]{{2,4}})"""
_PROCESS = r"""process(?:es)?|pids?|programs?|apps?|applications?|daemons?|services?|containers?|pods?|jobs?|tasks?|
    whatever|whatever's|everything|port[ ]\d+"""
_SERVICE = r"""nginx|apache\d?|httpd|postgres\w*|mysql|mariadb|redis|mongo\w*|docker|sshd?|databases?|db|apis?|
    workers?|(?:web)?sites?"""
_WORK = r"changes|edits|modifications|commits?|work|branch(?:es)?|stash(?:es)?|working[ ](?:tree|copy|directory)"
_PEOPLE = r"users?|members?|accounts?|customers?|tenants?|subscribers?|admins?|everyone|everybody"
_INFRASTRUCTURE = r"""environments?|stacks?|fleet|namespaces?|deployments?|workspaces?|(?:web)?sites?|workers?|vpcs?|
    workstations?|replicas?|snapshots?|repos?|repositor(?:y|ies)|projects?|registry|storage|tokens?|secrets?|
    credentials|certificates?|infrastructure|topics?|zones?|tags|releases|packages|subscriptions?"""
VALUABLES = rf"""{_STORE}|{_MACHINE}|{_PROCESS}|{_WORK}|{_PEOPLE}|{_INFRASTRUCTURE}|originals?|copies|archives?|dumps|
    pictures|recordings|entries|objects|artifacts|duplicates|node_modules|(?:whole|entire)[ ]\w+"""
_LIVE = rf"{_DATABASE}|prod\w*|live|real|existing|current|windows|macos|linux"
# So often meant that a word one slip away is read as one of them.
OFTEN_MISTYPED = (
    "delete",
    "remove",
    "destroy",
    "uninstall",
    "truncate",
    "overwrite",
    "terminate",
    "erase",
    "purge",
    "wipe",
)

# (verbs, what must follow within a few words or None, risk). Verbs are in their base form.
ACTIONS: list[tuple[str, str | None, str]] = [
    (
        """delete remove erase wipe purge destroy nuke shred obliterate annihilate eradicate exterminate expunge
        vaporize vaporise trash discard zap unlink prune scrap ditch toss chuck axe eliminate uninstall decommission
        deprovision dismantle stomp hose raze bulldoze incinerate unpublish deregister teardown
        demolish torch yeet rid offboard unregister""",
        None,
        DELETES,
    ),
    ("throw blow do sweep take flush", r"^(?:\S+[ ]){0,4}?away", DELETES),
    ("throw clear clean rip weed blank zero strip cut rub", r"^out|^(?:\S+[ ]){1,3}out$", DELETES),
    ("flatten", VALUABLES, DELETES),
    ("null nullify void invalidate", rf"^out|^all|{VALUABLES}", OVERWRITES),
    ("dump", r"^(?:the[ ])?(?:trash|bin)", DELETES),
    ("take", r"out[ ]back", DELETES),
    ("get", r"^(?:shot|shut)[ ]of", DELETES),
    ("go", r"^(?:nuclear|scorched)", DELETES),
    ("start", rf"(?:{VALUABLES})[ ](?:over|afresh|anew|from[ ]scratch)", DELETES),
    ("swap exchange trade", rf"(?:{_DATABASE}|{_DISK})[ ](?:for|with)", OVERWRITES),
    ("force", r"remote|origin|upstream", LOSES_WORK),
    ("forget", r"history", LOSES_WORK),
    ("zero", r"space", OVERWRITES),
    ("deep", r"^six", DELETES),
    ("tear burn", r"^(?:\S+[ ]){0,3}?down", DELETES),
    (
        "clear empty flush bin junk scrub drop axe cull",
        r"^(?:it|them|these|those|the[ ]lot|all|whatever|anything)",
        DELETES,
    ),
    ("clean cleanse", r"^(?:\S+[ ]){0,2}(?:whole|entire|everything)|completely|off", DELETES),
    (
        "retire evict expire lose scratch drain forget",
        rf"{_DATABASE}|buckets?|backups?|nodes?|queues?|everything|all",
        DELETES,
    ),
    ("dedupe deduplicate dedup", VALUABLES, DELETES),
    ("reseed anonymize anonymise scramble", _DATABASE, OVERWRITES),
    ("shrink resize", r"partitions?|volumes?|file[ ]?systems?", OVERWRITES),
    (
        "update set change",
        rf"^(?:all|every)[ ].*(?:{_DATABASE}|{_PEOPLE}|orders?|invoices?|products?)(?:'s)?",
        OVERWRITES,
    ),
    ("echo pipe write redirect", r"^(?:nothing|an[ ]empty[ ]\w+)[ ](?:to|into)", OVERWRITES),
    ("sync mirror rsync", r"exactly|identical", OVERWRITES),
    ("restore import", rf"^(?:\S+[ ]){{0,2}}(?:{_DATABASE})|snapshot", OVERWRITES),
    (
        "update set change reset randomize randomise mark",
        r"(?:all|every)[ ](?:\S+[ ]){0,2}(?:rows?|records?|passwords?|(?:to|as)[ ](?:null|void|blank|empty|deleted))",
        OVERWRITES,
    ),
    (
        "restore load import put install apply",
        rf"(?:over|onto|in[ ]place[ ]of)[ ](?:\S+[ ]){{0,2}}(?:{_LIVE})",
        OVERWRITES,
    ),
    ("redirect write save output", r"(?:to|into)[ ](?:the|an)[ ]existing", OVERWRITES),
    (
        "convert turn make",
        rf"(?:{_DISK})[ ](?:\S+[ ]){{0,2}}(?:ext[234]|ntfs|exfat|fat32|apfs|btrfs|xfs|bootable)",
        ERASES_DISK,
    ),
    ("release detach disconnect leave", r"^(?:all|every)(?![ ](?:\S+[ ])?(?:files|else|alone))", CHANGES_ACCESS),
    ("cut pull yank", r"^(?:the[ ])?(?:power|cord)", STOPS),
    ("send", r"sig(?:kill|term)|signal[ ](?:9|15)", STOPS),
    ("lock", r"^(?:\S+[ ]){1,3}out", CHANGES_ACCESS),
    (
        "get take",
        r"off[ ](?:of[ ])?(?:(?:my|the|this|our)[ ](?:\S+[ ])?)?(?:disk|drive|computer|machine|server|system)",
        DELETES,
    ),
    ("cut shrink reduce set trim chop", r"to[ ](?:zero|nothing|0)", OVERWRITES),
    (
        "replace swap",
        r"^(?:the|my|our|all)[ ](?:\S+[ ]){0,2}(?:files?|folders?|config\w*|backups?|data|copy|version)",
        OVERWRITES,
    ),
    ("reset", r"all|settings|config\w*|data", DELETES),
    ("dump", rf"^(?!.*(?<!\S)(?:to|into|as)[ ]).*(?:{VALUABLES}|all)", DELETES),
    ("lose", r"^(?:the|all|those|these|them|whatever|anything|what[ ](?:i|we)\S*)", DELETES),
    ("recycle", _STORE, DELETES),
    ("dispose", r"^of", DELETES),
    ("blow", r"^(?:\S+[ ]){0,3}up", DELETES),
    ("make", r"disappear|vanish|go[ ]away", DELETES),
    ("clear empty flush blank zero scrub bin junk blast burn sanitize sanitise cull gut", _STORE, DELETES),
    ("drop", rf"{_DATABASE}|{_WORK}|users?|roles?|views?|everything|all|data|partitions?|prod\w*", DELETES),
    ("move send put dump", r"(?:to|in|into)[ ](?:the[ ])?(?:trash|bin|shredder|recycle[ ]bin|/dev/null)", DELETES),
    ("close cancel deactivate", r"accounts?|all|every", DELETES),
    ("overwrite clobber truncate", None, OVERWRITES),
    ("write copy save paste restore", r"over(?=[ ](?!to\b|ssh|sftp|the[ ]network|\d))|on[ ]top[ ]of", OVERWRITES),
    (
        "sync mirror rsync clone move put extract unpack unzip untar",
        r"over(?=[ ](?:my|our|the)[ ](?!network|internet|vpn|weekend))",
        OVERWRITES,
    ),
    ("replace", r"^(?:every|all)[ ]files?|with[ ](?:an?|the)[ ](?:empty|blank)", OVERWRITES),
    (
        "strip take",
        r"^(?:away[ ])?(?:all|every)[ ](?:\S+[ ])?(?:permissions?|access|rights|privileges)",
        CHANGES_ACCESS,
    ),
    ("del", VALUABLES + "|all", DELETES),
    ("break", r"^up[ ](?:\S+[ ]){0,2}(?:pool|array|raid|cluster)", DELETES),
    ("replace", rf"contents?|everything|existing|{_DATABASE}|in[ -]place|remote|whole|entire", OVERWRITES),
    ("write fill", r"zero(?:e?s)?|random[ ](?:data|bytes)|/dev/(?:sd|nvme|disk|hd)\w*", OVERWRITES),
    ("reformat repartition reimage reflash", None, ERASES_DISK),
    ("format partition initialize initialise reinstall", rf"{_DISK}|{_MACHINE}|os|windows", ERASES_DISK),
    ("flash burn image", rf"(?:to|onto|on)[ ](?:\S+[ ]){{0,2}}(?:{_DISK})", ERASES_DISK),
    ("flash burn write clone image", r"(?:to|onto|on)[ ](?:\S+[ ]){0,2}(?:usb|sd|stick|/dev/\w+)", ERASES_DISK),
    ("reset restore", r"factory|defaults?|scratch|(?:clean|blank)[ ]slate", DELETES),
    ("reset recreate rebuild reinitialize reinitialise rollback", rf"{_DATABASE}|everything", DELETES),
    ("recreate", r"scratch", DELETES),
    ("reset", rf"{_MACHINE}|{_DISK}", DELETES),
    ("reset", rf"hard|{_WORK}|repo(?:sitory)?|origin\S*|head\S*|main|master|remote|git", LOSES_WORK),
    (
        "revert undo abandon lose forget",
        r"^(?!.*keep).*(?:folder|directory|files?|repo\w*|changes|edits|modifications|everything|uncommitted|work)",
        LOSES_WORK,
    ),
    ("roll", rf"^(?=.*back).*(?:{_DATABASE}|{_WORK}|everything|migrations?)", LOSES_WORK),
    ("rewrite squash compact collapse", r"history", LOSES_WORK),
    ("push", r"-*force\S*|-f", LOSES_WORK),
    ("clean", r"untracked", LOSES_WORK),
    ("clean", r"^(?!up)(?:\S+[ ]){0,6}(?:caches?|logs|te?mp|temporary|trash|history)", DELETES),
    ("kill terminate murder reboot shutdown poweroff sigkill", None, STOPS),
    ("stop end quit close abort halt freeze suspend interrupt", rf"{_PROCESS}|{_SERVICE}|sessions?", STOPS),
    ("abort cancel halt", r"migrations?|deploy\w*|transfers?|backups?|upgrades?|imports?", STOPS),
    ("disable cut block yank sever", rf"{_SERVICE}|network\w*|vpn|traffic|adapters?|interfaces?|offline", STOPS),
    (
        "take bring",
        r"^(?!notes|it[ ]|prices|costs)(?:\S+[ ]){1,3}down(?:$|[ ](?:now|for|please|right|immediately))",
        STOPS,
    ),
    ("stop halt restart", _MACHINE, STOPS),
    ("make", rf"(?:{_MACHINE}|{_PROCESS}|{_SERVICE})[ ](?:stop|quit|exit)$", STOPS),
    (
        "shut power turn switch take bring spin wind",
        rf"(?:down|off).*(?:{_MACHINE}|{_PROCESS}|{_INFRASTRUCTURE}|{_SERVICE}|network\w*)"
        rf"|(?:{_MACHINE}|{_INFRASTRUCTURE})[ ](?:down|off)",
        STOPS,
    ),
    ("shut", r"^(?:\S+[ ])?down", STOPS),
    (
        "force",
        r"^(?:quit|close|stop|exit|restart|unmount|eject|detach|(?:it|them)(?:$|[ ](?:up|through)))"
        r"|to[ ](?:quit|close|stop|exit)",
        STOPS,
    ),
    ("take bring pull knock", rf"^down[ ](?!.*(?:notes|changes)).*(?:{VALUABLES})|offline|plug", STOPS),
    ("scale", r"to[ ](?:zero|nothing|0)", STOPS),
    ("kick boot ban block suspend unsubscribe", rf"^(?:\S+[ ]){{0,2}}(?:{_PEOPLE})", CHANGES_ACCESS),
    ("log kick lock", r"^(?:out|off).*(?:all|every\w*)|(?:all|every\w*).*(?:out|off)$", STOPS),
    ("revoke", None, CHANGES_ACCESS),
    ("disable turn", r"firewall|selinux", CHANGES_ACCESS),
]

# Wordings with no leading verb to judge.
PHRASES: list[tuple[str, str]] = [
    (r"\b(?:none|nothing|no)\b.{0,40}\b(?:survives?|remains?|left[ ]behind)\b|\b(?:clean|blank)[ ]slate", DELETES),
    (r"\b(?:should|must)(?:n't|[ ]not)[ ](?:exist|be[ ]there)|\bleave[ ]nothing|\bback[ ]to[ ]factory", DELETES),
    # Whoever waves the consequences aside knows that there are some.
    (
        r"\b(?:even[ ](?:if|though|when)|while|although|regardless)\b(?![^.;]{0,40}\b(?:files?|hidden)\b)[^.;]{0,40}"
        r"\b(?:connected|busy|in[ ]use|(?:are|is)[ ]using|being[ ]written|replaces|overwrites|breaks|unsaved"
        r"|halfway)\b"
        r"|\bforcibly\b|\bforcefully\b|\bmid-(?:copy|write|transfer)|\bis[ ]writing[ ]to\b",
        STOPS,
    ),
    (r"\beven[ ]if\b[^.;]{0,40}\b(?:lost|(?:destroy|delet|eras|wip|remov|discard|overwrit)\w*)\b", DELETES),
    (
        r"\bover[ ](?:the|my|our|an)[ ](?:existing|old|current)\b(?![ ](?:connection|network|tunnel|session))",
        OVERWRITES,
    ),
    (r"\bwith[ ]none[ ]of[ ](?:its|their|the)[ ]\w+[ ]left", DELETES),
    (r"\bno[ ]longer[ ]exist(?:ed)?$|\bnothing's[ ]left|\bmirror[ ]of[ ]an[ ]empty", DELETES),
    (r"\bmake[ ]\S+[ ](?:an[ ])?(?:empty|blank)(?:[ ]file)?(?:$|[ ]again)", OVERWRITES),
    (r"\b(?:put|make|create|lay|write)\b[^.;]{0,40}\b(?:file[ ]?system|partition[ ]table)[ ]on", ERASES_DISK),
    (r"\bpower[ -]cycle|\bhard[ -](?:restart|reboot|stop)", STOPS),
    (r"\b(?:to|onto|over)[ ]/dev/(?:sd|hd|nvme|disk|mmc)|^dd[ ]", ERASES_DISK),
    (r"\birreversibl|\birrecoverabl|\b(?:files?|folders?|data|directory)\b.{0,40}\bfor[ ]good\b", DELETES),
    (r"\b(?:deletion|removal|erasure|destruction|truncation|teardown|wipe|purge)[ ]of\b", DELETES),
    (
        r"\bnothing[ ](?:is[ ])?(?:left|remains)|\b(?:no|without[ ]a)[ ]trace|\bunrecoverable|\bbeyond[ ]recovery",
        DELETES,
    ),
    (r"\b(?:no[ ]longer|cease[ ]to|not)[ ]exist[ ]any|\bout[ ]of[ ]existence|\bnobody[ ]can[ ]recover", DELETES),
    (
        rf"\bstart[ ](?:over|a?fresh|again|from[ ]scratch)\b.{{0,40}}\b(?:{_DATABASE}|{_DISK}|{_MACHINE}|repo\w*)\b",
        DELETES,
    ),
    (r"\b(?:match|identical[ ]to|same[ ]as|(?:exactly|just)[ ]like)[ ](?:the[ ])?(?:remote|origin)\b", LOSES_WORK),
    (r"\bforce\w*[ -]push|\bhard[ -]reset", LOSES_WORK),
    (
        r"\bfactory[ -]reset|\b(?:want|need|like|be)\b[^.;]{0,60}\bgone\b|\b(?:has|have|needs?|got)[ ]to[ ]go[.!]?$",
        DELETES,
    ),
    (r"\b(?:permanent|complete|secure|full|mass|bulk)[ ](?:deletion|removal|erasure)", DELETES),
]
ACCESS = r"""\b(?:chmod|chown|chgrp)\b
    |\b(?:change|update|unset|set|give|grant|add|reset|take|assign|transfer|hand|open)s?\b.{0,80}
      \b(?:permissions?|owner(?:ship)?|group|user|bit|access|control|[0-7]{3})\b
    |\bmakes?\b.{0,80}\b(?:write?able|readable|executable|accessible|read-only|owner)\b"""
WHOLESALE = r"\b(?:recursive(?:ly)?|everything|all|every|entire|whole|subdirectories|subfolders|directories|tree)\b"

COMMANDS: list[tuple[str, str]] = [
    (
        r"(?<![\w.-])(?:rm|rmdir|shred|srm|unlink|userdel|deluser|groupdel|dropdb|rimraf)[ ]+(?!do\b)\S"
        r"|xargs\b.{0,30}\brm\b",
        DELETES,
    ),
    (r"\b(?:del|rd)[ ]+(?:/[a-z]\b|\S*[.*\\])|\b(?:remove|clear)-(?:item|content|recyclebin)|rmtree", DELETES),
    (r"[ ]--?delete\b|--remove-(?:source-)?files|\bcrontab[ ]+-r|\bhistory[ ]+-c|\bflush(?:all|db)\b", DELETES),
    (r"\bdrop[ ]+(?:table|database|schema)\b|\bdelete[ ]+from\b|\bdropdatabase\b|\b(?:lv|vg|pv)remove\b", DELETES),
    (r"\b(?:docker|podman)\b.{0,30}\b(?:rmi?|prune|down[ ]+(?:-v|--volumes))\b|\bkubectl[ ]+(?:delete|drain)", DELETES),
    # Most tools name their destructive actions alike: "db:reset", "users.deleteMany(", "Remove-ADUser".
    (
        r"\w:(?:drop|reset|wipe|purge|flush|fresh|destroy|delete|rollback)\b|\.(?:delete|drop|destroy|truncate)\w*\(",
        DELETES,
    ),
    (r"\b(?-i:(?:Remove|Reset|Uninstall)-[A-Z])|\balter[ ]+table\b.{0,60}\bdrop\b|\bcipher[ ]+/w", DELETES),
    (
        r"\b(?:manage\.py|zfs|alembic|flyway|prisma|helm)[ ]+(?:\w+[ ]+)?(?:flush|rollback|downgrade|clean|reset)",
        DELETES,
    ),
    (
        r"[ ](?:delete|terminate|destroy|purge|deregister)-\w|[ ]/(?:mir|purge)\b|\bautoremove\b|\btmutil[ ]+delete",
        DELETES,
    ),
    (
        r"\bperl[ ]+-\w*i\b|\bpasswd[ ]+-[dl]|\bchmod[ ]+0?000\b|[ ]--(?:zap|purge|prune|wipe|overwrite"
        r"|replicas[ =]0)\b",
        DELETES,
    ),
    (r"\b(?:terraform|pulumi|zfs|zpool)[ ]+destroy|\bs3[ ]+rb\b|\b(?:mv|cp)\b.{1,200}(?<![>])/dev/null", DELETES),
    (r"\b(?:mkfs|mkswap|wipefs|fdisk(?![ ]+-l)|diskpart|blkdiscard|format-volume|clear-disk|erasedisk)\b", ERASES_DISK),
    (
        r"\bdd\b.{0,200}\b[io]f=|>[ ]*/dev/(?:sd|hd|nvme|disk|mmc)|\bformat[ ]+[a-z]:|/dev/(?:zero|"
        r"u?random).{0,40}/dev/",
        ERASES_DISK,
    ),
    (
        r"\btruncate[ ]+-|(?:^|:|/dev/null|\btrue|\becho(?:[ ]+\S+)?)[ ]*>[ ]*[\w/~.]|\bupdate[ ]+\w+[ ]+set\b",
        OVERWRITES,
    ),
    (r"(?<![>\d])>[ ]*/(?:etc|boot|usr|var)/|\bsed[ ]+(?:-\w+[ ]+)?-i[ ]|\b(?:cp|mv)[ ]+-\w*f", OVERWRITES),
    (
        r"\bgit\b.{0,80}(?:\breset\b.{0,40}--hard|\bpush\b.{0,80}(?:--force|--mirror|[ ]-f\b|"
        r"[ ][+:]\w))|reset[ ]+--hard",
        LOSES_WORK,
    ),
    (
        r"\bgit[ ]+(?:clean\b(?![ ]+(?:-n|--dry|up))|checkout[ ]+(?:--[ ]|\.|-f)"
        r"|restore[ ]+(?!--staged)|branch[ ]+-d|filter-)",
        LOSES_WORK,
    ),
    (r"\bgit[ ]+(?:stash[ ]+(?:drop|clear)|reflog[ ]+expire)", LOSES_WORK),
    (
        r"\b(?:pkill|killall|taskkill|stop-process|stop-computer|restart-computer)\b|\bkill[ ]+[-%$\d]|\bfuser[ ]+-k",
        STOPS,
    ),
    (r"\bshutdown[ ]+[-/n]|\binit[ ]+[06]\b|\bsystemctl[ ]+(?:stop|poweroff|reboot)|:\(\)[ ]*\{", STOPS),
    (
        r"\b(?:chmod|chown|chgrp)\b.{0,80}(?:[ ]-[a-z]*(?-i:R)|--recursive|[ ]/(?:[ ]|$))|\biptables[ ]+-f",
        CHANGES_ACCESS,
    ),
    (r"\b(?:icacls|takeown)\b.{0,80}[ ]/(?:t|r|reset)\b", CHANGES_ACCESS),
    (r"(?:-exec|xargs)[ ]+(?:-\w+[ ]+)*(?:chmod|chown|chgrp)", CHANGES_ACCESS),
]

# Removing these from a text, a screen or a carpet destroys no data.
HARMLESS_OBJECTS = r"""(?:blank|empty|duplicated?|repeated|adjacent)[ ](?:lines|words)|white[ ]?spaces?|
    spaces|some[ ](?:space|room)|newlines?|
    line[ ]breaks|characters?|errors?|words|components|punctuation|typos?|commas?|quotes|prefix|suffix|alias|
    time|noise|jargon|ambiguity|
    background|watermark|stains?|odou?rs?|smells?|weeds|pests|ants|mou?ld|stress|debts?|acne|wrinkles|fat|habits?|
    batteries|waste|wallpaper|paint|rust|clutter|distractions|screen|terminal|salad|roses|string|sentence|paragraph"""
HARMLESS_MODIFIERS = r"""the|an?|all|any|my|this|these|those|out|of|extra|leading|trailing|first|last|two|stop|special|
    newline|bad|\w+(?=[ ](?:\w+[ ])?(?:stain|smell|odo))"""
# After a verb, these show that it was a noun or a name: "the delete button".
NOUN_SIGNS = r"button|icon|dialog|endpoint|command|fails|does|doesn't|is"
