"""The English around shell commands: how a text gives one, and how it names places and files."""

from . import word_set

# fmt: off

RUN_WORDS = ("run", "execute", "exec")
# Programs whose names are also everyday words. They start a command only beside an option, a pipe or the like.
ENGLISH_PROGRAMS = word_set("""
    alias cal cat clear column cut date diff file find fold format free git groups head help history host id init ip
    jobs join kill last less man more mount net nice node paste ping python query reboot route ruby java screen set
    shred shutdown sleep sort split status strings tail tar test time timeout top touch tree true false truncate type
    unlink unzip uptime w watch where which who zip bash zsh fish docker npm pip brew apt curl ssh env crontab passwd
    eval gzip sed awk grep del rd dd dig dir tee hostname ps ls du df cd rsync scp perl cp mv ln mkdir
    systemctl
""")

PLACES = {"here": ".", "home": "~", "everywhere": "/"}
HOME_FOLDERS = {name.lower(): f"~/{name}" for name in ("Downloads", "Documents", "Desktop", "Pictures", "Music")}
BARE_FILES = word_set("README LICENSE CHANGELOG Makefile Dockerfile Gemfile")
_PLAIN_EXTENSIONS = word_set("""
    txt log pdf csv tsv json xml yaml yml toml ini conf cfg html htm css scss js jsx ts tsx py pyc rb php java class jar
    c h cpp hpp cs go rs sh pl sql md rst tex doc docx xls xlsx ppt pptx odt jpg jpeg png gif svg bmp tiff webp ico
    mp3 mp4 wav flac ogg avi mkv mov flv zip tar gz tgz bz2 xz rar iso deb rpm exe dll bak tmp swp dat bin orig
""")
EXTENSIONS = {name: name for name in _PLAIN_EXTENSIONS} | {
    "text": "txt", "python": "py", "javascript": "js", "typescript": "ts", "markdown": "md", "ruby": "rb",
    "perl": "pl", "rust": "rs", "gzip": "gz", "header": "h", "excel": "xls xlsx", "image": "jpg jpeg png gif webp",
    "photo": "jpg jpeg png heic", "video": "mp4 mkv mov avi webm", "audio": "mp3 wav flac ogg m4a",
}
ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth")

# What follows one of these is to be spared.
SPARING = word_set("not except but keep keeping kept leave leaving spare sparing preserve retain unless outside")
# These may stand before the place in an answer: "it's in ~/Downloads".
BEFORE_A_PLACE = word_set("in under from at on to into for of use using look only try")
# With one of these in it, an answer is a sentence rather than one name with spaces.
JOINS_A_SENTENCE = SPARING | word_set("""
    and or the in under inside from to into of with without only all any every that which than except excluding
    including also plus then please thanks recursively too it its it's is are folder folders directory directories
""")
