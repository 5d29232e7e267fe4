"""The English that every playbook shares: words that say nothing, and words that say the same."""

import re

from . import common, measures, word_set

# Dropped before any matching, so that no phrase has to allow for them.
NOISE = word_set("""
    a an the my our your its their his her all any every each some that which this these those there it them they
    is are was were be been being am do does did can could would will shall should may might must i we you us
    please pls plz kindly just simply really very quickly quick currently actually basically also both
    thanks thank ok okay so um well maybe perhaps somehow bit little too quite pretty almost nearly getting got
    im ive wich teh tho anyway anyways hmm oops btw
    given specified certain particular specific existing present various several few own
""")

# Phrases may name these, but they never tell one task from another.
FILLER = word_set("""
    in on at of to from for with by into and as about me myself how what want like help way using command up out
    try go let able possible someone something now again right one s if whether know here's sure good best easy
    appreciate kind sort_of fast anyone somebody folks team guys trying bother wondering seem seems seemed still always
    keeps done
    today's ugh honestly think guess bunch lot asap instead vs through around down back thing
""")

# Examples may require these, but a request loses nothing when they go unused.
LIGHT = word_set("""
    perform show list find check where howmuch information located run only machine give available here report
    somewhere whole entire come terminal current
""")

# Left over in a request, these are sure to be a condition.
CONDITIONS = word_set("""
    not except or then unless until before after between than first last more less larger smaller older newer
    sort count delete copy move rename replace compress save exactly same per twice
""")

# Light words that, after another word, add a step or a demand: "and run it", "with details".
DEMANDS = frozenset(
    [("and", verb) for verb in ("run", "perform", "check", "report")]
    + [("then", "run"), *((lead, "information") for lead in ("with", "in", "including"))]
)

# Words that describe a folder without naming it: "the parent folder" is not a folder called "parent".
DESCRIPTIVE = word_set("""
    another other different same parent child previous next top bottom main new old source destination target remote
    local single whole entire current first last second third upper lower outer inner sub user root base temp
    temporary system project work right wrong correct above below big small huge random multiple two three name size
    type path
""")

# With one of these in front, a hyphenated word is plain English and not a name.
PREFIXES = word_set("non not world top one two read")

# Names that mean a folder even with no "folder" beside them: "in src".
COMMON_FOLDERS = word_set("src lib bin docs tests dist vendor assets scripts node_modules uploads templates")

# Words with a meaning of their own that are also common names of folders.
FOLDER_NAMES = word_set(
    "archive backup backups config conf app repo server research content tools reports output project uploads images"
)

OFTEN_MISSPELLED = sorted(
    word_set("""
    directory directories folder folders search delete remove permission permissions process processes current
    modified display compress extension recursively memory environment symbolic containing excluding specific
    separating following reload connect server profile branch commit rename extract download running archive history
    version network variable address repository available listening processor biggest research machine working compare
    install everything between hostname executable alphabetically agreement confidentiality
""")
)

# Words that all but prove that a request is about a computer. Plurals count.
COMPUTING = word_set("""
    file filename folder directory dir subdirectory subfolder subdir symlink filesystem inode dotfile tarball
    disk ssd hdd sshd nginx apache systemctl journalctl
    chrome firefox postgres postgresql mysql redis mongodb npm pip brew apt curl wget vim htop jq gcc ffmpeg rsync
    cpu ram gpu kernel pid hostname ip dns ssh http tcp udp localhost wifi usb pci env umask checksum md5 sha256 base64
    uuid gzip gunzip unzip untar tar grep chmod chown sudo cron crontab cronjob systemd daemon stdout stdin regex
    shell bash zsh fish powershell pwsh cmd terminal tmux bashrc zshrc linux unix ubuntu debian macos wsl
    git docker kubectl kubernetes k8s executable uptime traceroute whois venv virtualenv kb mb gb byte
    megabyte gigabyte vm
""")

# Words that often are, but that have everyday senses too: "our hiring process", "space for 20 people".
PERHAPS_COMPUTING = word_set("""
    computer machine laptop pc mac windows system server host port process processes service memory space drive storage
    partition device network internet connection path variable environment alias aliases command script program package
    log line column word character text string pattern extension archive zip link permission owner user group root home
    branch branches commit stash tag remote merge checkout clone repo repository container pod version installed
    hidden recursively empty json csv pdf python node java
    job config prompt journal history password size modified named
""")
COMMAND_VERBS = word_set("install kill restart running mount download upload ping where")

# The openings of a request that say nothing of the task.
COURTESIES = word_set("""
    hi hey hello please pls kindly can could would will you i we i'd we'd like want wants need needs have going to
    help me us let's lets just ok okay so also now
""")
_TIMES = word_set("today tonight tomorrow yesterday next week month year morning afternoon evening asap soon")
EMPTY = (common.FUNCTION_WORDS - {"add", "make", "down"}) | _TIMES | frozenset(measures.WEEKDAYS) | {"help", "kindly"}
# Words that name no subject: "write tests for the new code".
VAGUE = word_set("""
    app application code codebase project product system software site website feature data new current existing whole
    quick quickly simple short little proper nice issue problem task job work someone somebody colleague team
""")

# What decides whether a request states an answer.
ARTICLES = word_set("a an the my our")
OBJECTS = ARTICLES | word_set("it them me us him her everyone")
# For a question that ends in a preposition, the words after which its answer may stand.
LEADS = {
    "to": word_set("to into onto"),
    "into": word_set("to into"),
    "in": word_set("in as to into"),
    "as": word_set("as to into"),
    "for": word_set("for to"),
    "with": word_set("with"),
    "from": word_set("from"),
}
DIRECTIONS = word_set("to into onto")
# After these, a word tells of something that exists, not of what is wanted: "this PDF", "like Slack".
POINTERS = word_set("""
    this that these those attached from of like than old current existing last his her their your less too overly
""")
BOUNDS = word_set("in every at within over under least most than to about around")
OTHER_TIMES = word_set("from since until till before after of last every by than")
CHANGES = word_set("move reschedule postpone cancel change shift push delay extend rebook")
DOUBTS = common.NEGATORS | word_set("""
    or either except instead rather unless if whether maybe perhaps might avoid skip exclude excluding stop
    versus vs but replace switch keep leave ignore
""")
REMARKS = word_set(
    "is are was were has had been did does keeps seems looks broke failed said says used uses hate hates"
)
SUBJECT_MATTER = word_set("""
    about regarding concerning re saying announcing explaining asking telling that which who why how when where
    because since after before once until while called titled named
""")
PEOPLE = word_set("people guests attendees persons participants employees staff colleagues")
CAP = re.compile(r"(?i)\b(?:under|below|up to|at most|less than|max(?:imum)?(?: of)?|budget(?: of|:)?) $")
RATE = re.compile(r"(?i) (?:each|in total|(?:per|an?) \w+)\b")
REFERENCE = re.compile(r" (?:number |no\. |#)?(?:[A-Z]{1,5}-?)?\d{3,}(?![\w.,]*\w)")
_DAYS = "|".join(measures.WEEKDAYS)
_CLOCK = r"(?:at[ ])?\d\d?(?:(?::\d\d)?[ ]?[ap]m|:\d\d)"
_DAY, _MONTH = r"\d\d?(?:st|nd|rd|th)?", rf"(?:{measures.MONTHS})"
TIME = re.compile(
    rf"""\b(?:{_CLOCK}[ ])?
        (?: (?:early[ ]|late[ ])?(?:next|this)[ ](?:week(?:end)?|month|quarter|year|{_DAYS})
          | (?:on[ ])?(?:{_DAYS}) | today | tomorrow | tonight | in[ ]{_MONTH}
          | on[ ](?:(?:the[ ])?{_DAY}[ ](?:of[ ])?{_MONTH}|{_MONTH}[ ]{_DAY}) )
        (?:,?[ ]\d{{4}})?(?:[ ](?:morning|afternoon|evening|night))?(?:[ ]{_CLOCK}|[ ]at[ ](?:\d\d?|noon))?\b""",
    re.VERBOSE | re.IGNORECASE,
)
_NAME = (
    rf"(?:(?!(?i:{_DAYS}|{measures.MONTHS})\b)[A-ZÀ-Þ][a-zß-ÿ]+(?:[ -](?!(?i:{_DAYS})\b)[A-ZÀ-Þ][a-zß-ÿ]+){{0,2}}"
    r"|(?:the|my|our) (?:\w+ )?(?:team|client|customer|manager|boss|board|vendor|supplier)s?)(?![\w'’])"
)
NAMES = re.compile(rf"{_NAME}(?:(?:,|,? and) {_NAME}){{0,8}}")

# Each line: the word that stands for the rest, and the rest. Any inflection counts unless a word starts with "=".
SYNONYMS = """
in: =inside, =within, =beneath, =underneath, =across, =throughout, inside of, in and below, under and below
under: =below
from: starting from, starting at, starting in, beginning from, beginning at, out of
with: =has, =have, =had, =having, =whose
into: =onto
about: =regarding, =concerning
by: based on, according to
using: =via, =use, with the help of
want: need, wish, =wanna, would like, looking to, would love
command: one liner, oneliner, =cmdlet, command line, in the terminal, from the terminal, in terminal, =syntax
sort_of: sort of, kind of
thing: stuff
not: =no, =never, =without, =non, =cannot, =lacking, =neither, =nor
except: exclude, ignore, skip, omit, apart from, other than, but not, leaving out, =besides, not including
show: to stdout, on stdout, to standard output, on standard output, on screen
show: pull out, remind me, bring up, pull up, preview, peek at, take a look at, have a look at, glance at
show: display, print, output, view, see, get, tell, return, reveal, dump, obtain, retrieve, look at, print out
show: =what is the, =what's the, =whats the, =what is my, =what's my, =whats my
list: enumerate
slow: =slowly
find: search, locate, look for, look through, look up, lookup, seek, hunt, hunt down, track down, scan, discover
find: identify, detect
check: verify, inspect, determine, find out, figure out, work out, calculate, compute, measure, examine
information: info, detail, =stats, statistic, overview, summary
located: =stored, =residing, =reside, =resides, =lives, =sitting, =kept, =found, =exist, =exists, =lying
now: at the moment, at present, =atm, =presently, for now
machine: =this server, =this server's, =this host, =this vm, =this device
machine: computer, laptop, pc, box, workstation, =system, =mac, =macbook
howmuch: how much
count: how many, number of, tally, total number of, amount of files
size: how big, how large, how heavy
file: =files
name: =filename, =filenames
directory: folder, dir
subdirectory: subfolder, subdir, sub directory, sub folder, =each directory, =each folder, child directory
subdirectory: =sub-directories
here: current directory, current folder, current dir, this directory, this folder, this dir, working directory, cwd
here: current working directory, present working directory, present directory, present folder, working folder
here: the current one, directory i'm currently in, folder i'm currently in, directory i'm in, folder i'm in
here: directory im in, folder im in
here: working dir
here: this project, current project, current path, current location, the codebase, this codebase, my project
home: home directory, home folder, home dir, =homedir, user's home directory, user home directory, home area
everywhere: entire file system, whole file system, entire filesystem, whole filesystem, entire system, whole system
everywhere: root directory, root folder, whole disk, entire disk, whole computer, entire computer, whole machine
everywhere: entire file hierarchy, root filesystem, root file system, entire hard drive, =anywhere, system wide
everywhere: whole drive, entire drive, entire directory tree from root, entire machine, whole hard drive
filesystem: file system
path: =pathname, =pathnames, path name
tree: hierarchy, subtree
recursive: =recursively, recurse, and below, =downwards, and directories below, and folders below, and beyond
recursive: at any depth, all levels, subfolders included, subdirectories included
somewhere: anywhere below, anywhere under, anywhere in, anywhere inside
symlink: symbolic link, soft link, softlink, sym link
regular: =normal, =ordinary, =plain
named: =call it, =name it, =called, =titled, with the name, with name, by the name, by the name of
prefix: start with, begin with, prefixed with, prefixed by
suffix: end with, end in, suffixed with
contain: mention, =containing
extension: =ext, file extension
larger: =larger then, =bigger then, =greater then, =bigger, =greater, =exceeding, =exceed, =exceeds, =heavier
smaller: =tinier
large: =big, =huge, =giant, =massive, =enormous, =bulky, =heavy, =oversized
largest: =biggest, =heaviest, =fattest, =hugest
newest: =latest, most recent, most recently
old: =stale, =outdated, =ancient, =aged, =obsolete, out of date
recent: =recently, =lately
last: =past, =final
modified: =changed, =edited, =updated, =altered, =touched, =modification, =modifications
accessed: =opened
created: =made, =creation
deleted: =removed, =erased
compressed: =zipped, =gzipped
installed: =installed
scheduled: =scheduled
executable: =executable, =executables, =runnable
execute: =execute, =executes, =executing, =execution, =exec
running: =active, =alive
used: =usage, =utilisation, =utilization, =consumption, =consumed, =consuming, =consumes, =uses, =occupied, in use
hogging: take up, use up, eat up, eat, hog, occupy, =taking, =what's using, =what is using, =whats using
owned: belong, =owns
owner: =ownership
permission: perm, =mode, access right, =rights, =privileges
writable: =writeable
hidden: =dotfiles, =dotfile, dot files, =invisible
empty: nothing in them, nothing inside, no content, zero byte, zero length, zero size, zero sized, =blank
broken: =dangling, =dead
duplicate: =repeated, =repeating, dupe
unique: =distinct, =uniq, no repeats, without repeats
caseless: case insensitive, case insensitively, ignore case, ignore the case, regardless of case, not case sensitive
caseless: upper or lower case, upper or lowercase, in any case, any case, any capitalization, irrespective of case
caseless: ignoring letter case
delete: remove, erase, get rid of, purge, wipe, wipe out, nuke, trash, discard, throw away, throw out, destroy
delete: =auto-remove, =auto-delete, =bin them, =bin the, weed out, clear out, blow away, =rm, eliminate, dispose of
delete: obliterate, toss, ditch
clean: cleanup, sort out, spring clean, slim down, trim down, =housekeeping, unclog, clean up, tidy, tidy up, declutter
clean: clean out, clear out the junk, clear out junk
wastebasket: =the trash, =my trash
freeup: free up, recover space, clear space, clear up, clear some space, reclaim, make room, make space, make some room
freeup: win back, clear some storage, clear some room, =to free, =i free, =we free, free it up, clear out some space
freeup: clear out space, clear out some room
nospace: outta space, outta storage, outta room, out of space, out of room, out of storage, out of disk space
nospace: no space left, low on space, low on storage
freeup: make some space, free some, make more room
create: generate, set up, setup, produce
branches: =branches
current: checked out
goup: go up, move up, up one level, parent directory, parent folder
cat: =show a file, =view a file, =display a file, =print a file, =open a file, =read a file
full: fill up, fill, =fills
killed: =killed, =terminated
hereonly: current directory only, current folder only, this directory only, this folder only
hereonly: only the current directory, only the current folder, only in this directory, only in this folder
goto: take me to, go to, go into, jump to
copy: =cp, =duplicate a, =duplicate the, =duplicate this, =duplicate my, put a copy
move: =mv, relocate
change: modify, alter, adjust
replace: substitute, swap out, =swap one, =swap a, =swap every, =swap all
compare: diff, =comparison
difference: differ
compress: pack, bundle, shrink
extract: get the files out, unpack, decompress, uncompress, unarchive
archive: =tarball
backup: back up
kill: terminate, force quit, force close
process: =proc, =procs
program: app, application, software, tool, utility, binary
memory: =ram, =mem
cpu: processor, =cpus
port: =port
ports: =ports, =sockets
logfile: =a log file, =the log file
terminal: =terminal, =terminals
mounted: =mounted
defined: =are set, =that is set, =exported
including: =incl, include
service: =service
services: =services
type: =what kind of, =what sort of, =what type of
prettify: pretty print
total: =overall, =altogether
alphabet: =a to z
sort: rank, =ordered, arrange
download: pull down
session: this window, current window, open shell
switch: =check out another, =check out the, =check out a
disk: drive, =diskspace, hard drive, hard disk, ssd, hdd, storage, partition, volume
space: =room, =capacity
free: =remains, =remain, =remaining, =left, =unused, =spare
text: string, phrase, keyword, term
line: row
character: char
content: =contents, =what's in, =what's inside, =what is in, =what is inside, =whats in
everything: all of it, the lot, whole thing, =anything
connect: log into, log in to, login to, log on to, log onto, logon, sign into, sign in to, remote into, get into
connect: hop onto, hop into, jump into, jump on, tunnel into, shell into, dial into, hook up to, link up with, get on to
connect: log me on, log me on to, =sign in, =get in
connect: hop on, jump onto, get onto, get me into, get me onto, log me into, log me in, =login, log in
connection: =connection, =connections, =connectivity
loggedin: =currently signed in, =currently logged in, =logged in, =logged on, =signed in, =logged into
server: remote machine, remote host, remote box, remote computer, remote system, =vps, =vm, another machine
ip: ip address, =ips, =ipv4, ipv4 address
hostname: host name, computer name, machine name
username: user name, login name
os: operating system, distro, distribution
env: environment variable, env var, env variable, environment var
variable: var
repository: repo
kubernetes: =k8s, =kubectl, =kube
reload: refresh, reinitialize, reinitialise, rerun, re run, re apply, re source, resource, reread, re read, reapply
reload: re load
config: configuration, =settings, =conf
profile: rc file, startup file, startup script, init file
checksum: hash, digest, check sum
readable: =readable
human: human readable, human friendly
whoami: =logged in as, =signed in as, who am i, who i am
whereami: where am i, where i am, directory am i in, folder am i in, directory i am in, folder i am in, folder is this
whereami: directory is this
howfull: how full
today: =today's
nda: non disclosure, nondisclosure, =ndas, =mnda
agreement: contract
bug: defect, glitch
research: investigate, find out about, learn about, learn more about, gather information, fact finding, look into
research: dig into, deep dive, read up, =investigation
reporton: report on, report about, brief on, briefing on, paper on, study on, study of, write up on
"""
