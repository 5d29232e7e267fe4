- slug: memory
  title: Show free and used memory
  domain: shell
  examples:
    - memory [used|free|total|amount|installed|size|swap|human]
    - memory (used|free|howmuch)
    - swap (used|free|howmuch|size|space)
  vocabulary: [units physical]
  result:
    explanation: Shows total, used and available memory. On macOS, use vm_stat.
    variants:
      - {shells: &posix [bash, zsh, fish], text: free -h}
      - {shells: [powershell], text: "Get-CimInstance Win32_OperatingSystem | Select-Object TotalVisibleMemorySize, FreePhysicalMemory"}
      - {shells: [cmd], text: systeminfo | findstr Memory}

- slug: cpu-details
  title: Describe the processor
  domain: shell
  examples: ["cpu [model|type|specs|name]", "cpu information"]
  result:
    explanation: Shows the processor's model, cores and features.
    variants: [{shells: *posix, text: lscpu}, {shells: [powershell], text: Get-CimInstance Win32_Processor}]

- slug: cpu-count
  title: Count the processor's cores
  domain: shell
  examples: ["count (cpu|cores) [logical]"]
  vocabulary: [threads]
  result:
    explanation: Prints the number of logical processors.
    variants:
      - {shells: *posix, text: nproc}
      - {shells: [powershell], text: "[Environment]::ProcessorCount"}
      - {shells: [cmd], text: "echo %NUMBER_OF_PROCESSORS%"}

- slug: os-version
  title: Show the operating system and its version
  domain: shell
  examples: ["os [version|release|name|running|type|installed]", "(linux|ubuntu|debian|windows) (version|release)", "os type"]
  result:
    explanation: Names the system and its release. On macOS, use sw_vers.
    variants:
      - {shells: *posix, text: cat /etc/os-release}
      - {shells: [powershell], text: "[Environment]::OSVersion"}
      - {shells: [cmd], text: ver}

- slug: kernel
  title: Show the kernel version and architecture
  domain: shell
  examples:
    - (kernel|uname) [version|release|name|running|current|linux|installed]
    - kernel version
    - architecture [cpu|hardware]
    - machine hardware name
    - machine information
    - kernel running
    - (32|64|32-bit|64-bit|x86|arm) machine [or|32|64|32-bit|64-bit|arm|x86]
  vocabulary: [number]
  result:
    explanation: Prints the kernel's name, version and architecture.
    variants: [{shells: *posix, text: uname -a}, {shells: [powershell, cmd], text: systeminfo}]

- slug: hostname
  title: Show this machine's name
  domain: shell
  examples: ["hostname [current]", "name (machine|host)", "{form} [hostname]", "what machine called"]
  questions:
    - {id: form, header: Form, question: "In which form?", question_type: choice, ask: never,
       choices: [{id: short, label: Short}, {id: full, label: Fully qualified}],
       detect_choices: {short: [short hostname], full: [fqdn, "fully qualified (domain name|hostname)", full hostname]}}
  result:
    explanation: Prints the host name.
    variants:
      - {shells: &every [bash, zsh, fish, powershell, cmd], text: hostname}
      - {shells: *posix, text: 'hostname -{% if form == "short" %}s{% else %}f{% endif %}'}

- slug: uptime
  title: Show how long the machine has been on
  domain: shell
  examples:
    - (uptime|load average)
    - how long (machine|server) [running]
    - when (boot|booted) [last]
    - when last (reboot|rebooted|restart)
    - (days|long|time) since (restart|reboot|boot) [count]
    - count days machine [running]
  vocabulary: [current since last reboot boot]
  result:
    explanation: Shows the time since the last start.
    variants: [{shells: *posix, text: uptime}, {shells: [powershell], text: Get-Uptime}]

- slug: current-user
  title: Show your user name
  domain: shell
  examples:
    - (whoami|username) [current|loggedin]
    - current user [name]
    - current account [name]
    - user account (using|shell)
    - user account name
  vocabulary: [user]
  result:
    explanation: Prints the user that you are signed in as.
    variants: [{shells: *every, text: whoami}]

- slug: user-groups
  title: Show a user's groups
  domain: shell
  examples: ["groups (user|{user}|owned|member|in|list|show|{scope}) [current|name]"]
  questions:
    - {id: scope, header: Whose, question: "Which groups?", question_type: choice, ask: when_vague,
       choices: [{id: mine, label: Those that I am in}, {id: all, label: Every group on the machine}],
       detect_choices: {mine: ["groups [current] [user] (member|owned)", "current user"],
                        all: ["groups [defined|available|located] (on|in|of) (machine|everywhere|server)", "(machine|local|available) groups"]}}
    - {id: user, header: User, question: "Which user?", question_type: text, ask: never, detect: ["(user|of|for) {name}"]}
  result:
    explanation: Lists the groups of {% if scope == "all" %}this machine{% else %}{{ user or "the current user" }}{% endif %}.
    variants:
      - {shells: *posix, when: {scope: [all]}, text: "cut -d : -f 1 /etc/group"}
      - {shells: [powershell], when: {scope: [all]}, text: Get-LocalGroup}
      - {shells: *posix, text: "groups {{ user }}"}
      - {shells: *posix, when: {scope: [mine]}, text: "groups{% if user %} {{ user }}{% endif %}"}
      - {shells: [powershell, cmd], when: {scope: [mine]}, text: whoami /groups}

- slug: signed-in-users
  title: Show who is signed in
  domain: shell
  examples: ["(who|users) loggedin [else]"]
  vocabulary: [current]
  result:
    explanation: Lists the users who are signed in now.
    variants: [{shells: *posix, text: who}, {shells: [powershell, cmd], text: query user}]

- slug: list-users
  title: List user accounts
  domain: shell
  examples: ["(list|show) users [accounts|local]"]
  result:
    explanation: Lists the local accounts, system ones included.
    variants:
      - {shells: *posix, text: "cut -d : -f 1 /etc/passwd"}
      - {shells: [powershell], text: Get-LocalUser}
      - {shells: [cmd], text: net user}

- slug: date
  title: Show the date and time
  domain: shell
  examples:
    - (show|what|current|today|check) (date|time)
    - what day [today]
    - (current|show|what) {style} [time|date]
    - (date|time) {style}
  questions:
    - {id: style, header: Style, question: "In which style?", question_type: choice, ask: never, detect: ["{choice}"],
       choices: [{id: utc, label: UTC}, {id: epoch, label: Unix timestamp, aliases: [epoch, timestamp, unix time]},
                 {id: iso, label: YYYY-MM-DD, aliases: [ISO format, YYYY-MM-DD format]}]}
  result:
    explanation: Prints the current date and time.
    variants:
      - {shells: *posix, text: 'date{% if style == "utc" %} -u{% elif style == "iso" %} +%F{% elif style %} +%s{% endif %}'}
      - {shells: [powershell], text: 'Get-Date{% if style == "utc" %} -AsUTC{% elif style == "iso" %} -Format yyyy-MM-dd{% elif style %} -UFormat %s{% endif %}'}
      - {shells: [cmd], text: "echo %DATE% %TIME%"}

- slug: calendar
  title: Show this month's calendar
  domain: shell
  examples: ["show calendar [current|month]"]
  result:
    explanation: Prints the current month.
    variants: [{shells: *posix, text: cal}]

- slug: locate-program
  title: Show where a program is installed
  domain: shell
  examples:
    - (where|path|location) {program} [installed|full|program|executable]
    - installed {program}
    - where program installed
    - "{program} (executable|program) run"
    - "{program} on path"
    - "{program} (program|executable) using"
  vocabulary: [live lives]
  questions:
    - id: program
      header: Program
      question: Which program?
      question_type: text
      reason: It is looked for on your PATH.
      detect: ["{name} (installed|program|executable|command|on path)", "(command|program|executable) {name}"]
  result:
    explanation: Prints the path of {{ program }}, or nothing if it is not on your PATH.
    variants:
      - {shells: *posix, text: "which {{ program }}"}
      - {shells: [powershell], text: "Get-Command {{ program }}"}
      - {shells: [cmd], text: "where {{ program }}"}

- slug: program-version
  title: Show a program's version
  domain: shell
  examples: ["version {program} [installed|current|using|running]"]
  questions:
    - id: program
      header: Program
      question: Which program?
      question_type: choice
      choices:
        - {id: python, label: Python, value: python3, aliases: [python3]}
        - {id: node, label: Node.js, value: node, aliases: [node, nodejs]}
        - {id: git, label: git}
        - {id: docker, label: Docker, value: docker}
        - {id: java, label: Java, value: java}
        - {id: npm, label: npm}
        - {id: gcc, label: gcc}
        - {id: pip, label: pip}
        - {id: ruby, label: Ruby, value: ruby}
        - {id: curl, label: curl}
      detect: ["{choice}"]
  result:
    explanation: Prints the version of {{ program }}.
    variants: [{shells: *every, text: "{{ program }} --version"}]

- slug: manual
  title: Read a command's manual
  domain: shell
  examples: ["(man|manual|manpage) (page|{program})", "(docs|documentation) {program}"]
  vocabulary: [open read]
  questions:
    - {id: program, header: Command, question: "Which command?", question_type: text, reason: Each has its own page.,
       detect: ["(page|manual|manpage|help|docs|documentation) (of|for) {word} [program|command]"]}
  result:
    explanation: Opens the manual of {{ program }}.
    variants:
      - {shells: *posix, text: "man {{ program }}"}
      - {shells: [powershell], text: "Get-Help {{ program }}"}
      - {shells: [cmd], text: "help {{ program }}"}

- slug: install-package
  title: Install a package
  domain: shell
  examples:
    - install (package|program|something|library|{package}) [new]
    - add (package|program|library)
    - (dependency|package) missing [install]
  ambiguity: platform_ambiguous
  questions:
    - {id: package, header: Package, question: "Which package?", question_type: text,
       reason: Give its name in the package manager., detect: ["install [package] {name}"]}
    - &manager
      id: manager
      header: Package manager
      question: With which package manager?
      question_type: choice
      reason: Each system has its own.
      choices:
        - {id: apt, label: apt, description: Debian and Ubuntu., aliases: [apt-get, Ubuntu, Debian]}
        - {id: dnf, label: dnf, description: Fedora and Red Hat., aliases: [Fedora]}
        - {id: brew, label: Homebrew, description: macOS., aliases: [brew, macOS], value: brew}
        - {id: winget, label: winget, description: Windows.}
        - {id: pip, label: pip, description: Python packages.}
        - {id: npm, label: npm, description: JavaScript packages.}
      detect: ["{choice}"]
  result:
    explanation: Installs {{ package }} with {{ manager }}.
    variants:
      - {shells: *posix, when: {manager: [apt, dnf]}, text: "sudo {{ manager }} install {{ package }}"}
      - {shells: *every, when: {manager: [brew, winget, pip, npm]}, text: "{{ manager }} install {{ package }}"}

- slug: random-password
  title: Generate a random password
  domain: shell
  examples: ["(create|make) (random|secure|strong) (password|token|text|secret)", "create password"]
  result:
    explanation: Prints 24 random bytes as 32 characters.
    variants: [{shells: *posix, text: openssl rand -base64 24}]

- slug: user-id
  title: Show a user's numeric ID
  domain: shell
  examples: ["(uid|user id) [current|numeric|user]"]
  questions:
    - {id: user, header: User, question: "Which user?", question_type: text, ask: never, detect: ["(of|for) [user] {name}"]}
  result:
    explanation: Prints the ID of {{ user or "the current user" }}.
    variants: [{shells: *posix, text: "id -u{% if user %} {{ user }}{% endif %}"}]

- slug: switch-user
  title: Become another user
  domain: shell
  examples: ["(switch|become|su) (user|{user}) [another|different|account]"]
  questions:
    - {id: user, header: User, question: "Which user?", question_type: text, reason: You will need their password.,
       detect: ["(user|become) {name}", "to {name} user"]}
  result:
    explanation: Starts a login shell as {{ user }}. Type exit to come back.
    variants: [{shells: *posix, text: "su - {{ user }}"}]

- slug: list-hardware
  title: List USB or PCI devices
  domain: shell
  examples: ["(list|show|what) {bus} devices [connected|attached|plugged]"]
  questions:
    - {id: bus, header: Bus, question: "USB or PCI?", question_type: choice, detect: ["{choice}"],
       choices: [{id: usb, label: USB, value: usb}, {id: pci, label: PCI, value: pci}]}
  result:
    explanation: Lists the devices on that bus.
    variants: [{shells: *posix, text: "ls{{ bus }}"}]

- slug: umask
  title: Show the permissions mask for new files
  domain: shell
  examples: ["(show|what|check) umask [current|value]"]
  result:
    explanation: Prints the permissions that new files do not get.
    variants: [{shells: *posix, text: umask}]

- slug: list-packages
  title: List installed packages
  domain: shell
  examples: ["(list|show|what) installed (packages|program)"]
  ambiguity: platform_ambiguous
  questions: [*manager]
  result:
    explanation: Lists what {{ manager }} has installed.
    variants:
      - {shells: *posix, when: {manager: [apt, dnf]}, text: "{{ manager }} list --installed"}
      - {shells: *every, when: {manager: [brew, winget, pip, npm]}, text: "{{ manager }} list"}

- slug: user-identity
  title: Show your user and group IDs
  domain: shell
  examples: ["(uid|user id) (gid|group id) [current]"]
  result:
    explanation: Prints your user ID, and each of your groups with its ID.
    variants: [{shells: *posix, text: id}]

- slug: recent-logins
  title: List recent sign-ins
  domain: shell
  examples: ["(recent|last) (logins|connect history) [who|users]", "who loggedin recent"]
  result:
    explanation: Lists the last 20 sign-ins, newest first.
    variants: [{shells: *posix, text: last -n 20}]

- slug: time-zone
  title: Show the time zone
  domain: shell
  examples: ["(show|what|check|current) (timezone|time zone) [set|configured|current]"]
  result:
    explanation: Prints the time zone and its offset from UTC.
    variants: [{shells: *posix, text: "date '+%Z %z'"}, {shells: [powershell], text: Get-TimeZone}, {shells: [cmd], text: tzutil /g}]

- slug: graphics-card
  title: Name the graphics card
  domain: shell
  examples: ["(gpu|graphics card|video card) [model|installed]"]
  result:
    explanation: Lists the display adapters.
    variants:
      - {shells: *posix, text: "lspci | grep -Ei 'vga|3d|display'"}
      - {shells: [powershell], text: Get-CimInstance Win32_VideoController | Select-Object Name}

- slug: kernel-messages
  title: Show the kernel's messages
  domain: shell
  examples: ["kernel (messages|log) [recent|newest|ring|buffer]", dmesg]
  result:
    explanation: Prints the kernel's last 50 messages. It may need sudo.
    variants: [{shells: *posix, text: dmesg | tail -n 50}]

- slug: uuid
  title: Generate a UUID
  domain: shell
  examples: ["(uuid|guid) (create|make|new|random) [new|random]"]
  result:
    explanation: Prints a new random UUID.
    variants: [{shells: *posix, text: uuidgen}, {shells: [powershell], text: New-Guid}]

- slug: add-user
  title: Create a user account
  domain: shell
  examples: ["(create|add|make|new) user [new|account]"]
  questions:
    - {id: user, header: User, question: "What is the new user's name?", question_type: text,
       reason: They sign in with it., detect: ["(user|account) [named] {name}"]}
  result:
    explanation: Creates {{ user }} with a home folder. Set a password afterwards with passwd.
    variants: [{shells: *posix, text: "sudo useradd -m {{ user }}"}]

- slug: virtual-environment
  title: Create a Python virtual environment
  domain: shell
  examples: ["(create|make|new) (virtualenv|venv|virtual environment) [python|new]"]
  questions:
    - {id: where, header: Folder, question: "In which folder?", question_type: text, ask: never,
       detect: ["(in|at|named) ({dotted}|{folder})", "named {word}"]}
  result:
    explanation: Creates the environment in {{ where or ".venv" }}.
    variants:
      - {shells: *posix, text: 'python3 -m venv {{ (where or ".venv") | path }}'}
      - {shells: [powershell, cmd], text: 'python -m venv {{ (where or ".venv") | path }}'}
