# Tasks about the shell itself. Those that differ in every shell ask which one.
- slug: reload-profile
  title: Reload the shell's profile
  domain: shell
  examples:
    - (shell|terminal) (see|notice|pick|recognise|recognize) (changes|edits) [make]
    - (reload|source|apply|load) (profile|shell|bashrc|.bashrc|~/.bashrc|zshrc|.zshrc|~/.zshrc|config.fish|$profile|hidden)
    - (reload|source|apply|load|pick) (config|rc|aliases|terminal|environment|terminal config|shell config)
    - (activate|reinit|restart|update|reset|run) (profile|shell config|shell profile|rc|terminal config)
    - (profile|shell|terminal|rc|bashrc|zshrc|aliases) (take effect|pick|not show|not apply|not work|stick)
    - (profile|rc)
    - (.bashrc|.zshrc|~/.bashrc|~/.zshrc) take effect [make]
    - (profile|shell config|terminal config) live [make]
  vocabulary: [file terminal change modified new current session not restart reopen close after edit edits config shell profile user window session open opening logging]
  ambiguity: platform_ambiguous
  questions:
    - &shell
      id: shell
      header: Shell
      question: Which shell do you use?
      question_type: choice
      reason: Each shell keeps its settings in its own way.
      choices:
        - {id: bash, label: bash, description: The default on most Linux systems.}
        - {id: zsh, label: zsh, description: The default on macOS.}
        - {id: fish, label: fish, description: The friendly interactive shell.}
        - {id: powershell, label: PowerShell, description: The default on Windows., aliases: [pwsh]}
  glossary: &glossary
    shell: The program that reads and runs what you type in a terminal. On Unix, `echo $SHELL` names yours.
    profile: A script that your shell runs when it starts, to set aliases, variables and the prompt.
    PATH: The list of folders in which the shell looks for programs.
    alias: A short name for a longer command.
  result:
    explanation: Runs your profile again in this session.
    variants:
      - {shells: [bash], text: source ~/.bashrc}
      - {shells: [zsh], text: source ~/.zshrc}
      - {shells: [fish], text: source ~/.config/fish/config.fish}
      - {shells: [powershell], text: . $PROFILE}

- slug: edit-profile
  title: Edit the shell's profile
  domain: shell
  examples: ["(edit|open|change|customize|customise) (profile|shell config|terminal config|prompt|bashrc|.bashrc|zshrc|.zshrc) [file]"]
  vocabulary: [shell config]
  ambiguity: platform_ambiguous
  questions: [*shell]
  glossary: *glossary
  result:
    explanation: Opens your profile in an editor. Reload it afterwards.
    variants:
      - {shells: [bash], text: nano ~/.bashrc}
      - {shells: [zsh], text: nano ~/.zshrc}
      - {shells: [fish], text: nano ~/.config/fish/config.fish}
      - {shells: [powershell], text: notepad $PROFILE}

- slug: locate-profile
  title: Show where the shell's profile is
  domain: shell
  examples: ["(where|location|path) (profile|shell config) [file]"]
  ambiguity: platform_ambiguous
  questions: [*shell]
  glossary: *glossary
  result:
    explanation: Prints the path of your profile.
    variants:
      - {shells: [bash], text: echo ~/.bashrc}
      - {shells: [zsh], text: echo ~/.zshrc}
      - {shells: [fish], text: echo ~/.config/fish/config.fish}
      - {shells: [powershell], text: $PROFILE}

- slug: set-variable
  title: Set an environment variable
  domain: shell
  examples: ["(set|export|define|create|add|change) (env|variable) [new|value]", "(set|export) {name} {value}"]
  vocabulary: [session current temporarily]
  ambiguity: platform_ambiguous
  questions:
    - &variable
      {id: name, header: Variable, question: "What is the variable called?", question_type: text,
       reason: "Names are usually capitals, such as EDITOR.", detect: ["{variable}", "(env|variable) [named] {name}"]}
    - {id: value, header: Value, question: "What value should it have?", question_type: text,
       reason: It is taken literally., detect: ["(to|as|value) {word}"]}
    - &any_shell
      <<: *shell
      choices:
        - {id: bash, label: bash}
        - {id: zsh, label: zsh}
        - {id: fish, label: fish}
        - {id: powershell, label: PowerShell, aliases: [pwsh]}
        - {id: cmd, label: cmd, aliases: [Command Prompt]}
  glossary: *glossary
  result:
    explanation: Sets {{ name }} for this session. Put the line in your profile to keep it.
    variants:
      - {shells: [bash, zsh], text: "export {{ name | identifier }}={{ value | text }}"}
      - {shells: [fish], text: "set -gx {{ name | identifier }} {{ value | text }}"}
      - {shells: [powershell], text: "$env:{{ name | identifier }} = {{ value | string }}"}
      - {shells: [cmd], text: 'set {{ (name | identifier) ~ "=" ~ value }}'}

- slug: show-variable
  title: Show one environment variable
  domain: shell
  examples:
    - (show|what|echo|check|value) {name} [env|variable|value|current|content]
    - (show|what|echo|check) {name} (env|variable)
    - what {name} set
    - what {name} (env|variable) set
  questions: [{<<: *variable, detect: ["{shell_variable}", "(env|variable) [named] {variable}", "{variable} (env|variable)", "value of {variable}", "what {variable} set"]}]
  result:
    explanation: Prints the value of {{ name }}.
    variants:
      - {shells: &posix [bash, zsh, fish], text: "printenv {{ name | identifier }}"}
      - {shells: [powershell], text: "$env:{{ name | identifier }}"}
      - {shells: [cmd], text: "echo %{{ name | identifier }}%"}

- slug: list-variables
  title: List environment variables
  domain: shell
  examples:
    - (list|show|what) (env|environment) [current|set|value]
    - (list|show|what) (exported|defined) (variable|env)
    - (exported|defined) variable [session]
  vocabulary: [shell defined exported]
  result:
    explanation: Lists every environment variable with its value.
    variants: [{shells: *posix, text: env}, {shells: [powershell], text: "Get-ChildItem Env:"}, {shells: [cmd], text: set}]

- slug: add-to-path
  title: Add a folder to PATH
  domain: shell
  examples: ["(add|append|put|extend|update|change) (path|$path) [directory|env|variable|program]"]
  vocabulary: [session current temporarily]
  ambiguity: platform_ambiguous
  questions:
    - {id: folder, header: Folder, question: "Which folder?", question_type: text,
       reason: Programs in it will run by name., detect: ["(add|append|put) {folder}"]}
    - *shell
  glossary: *glossary
  result:
    explanation: Adds {{ folder }} to PATH for this session. Put the line in your profile to keep it.
    variants:
      - {shells: [bash, zsh], text: 'export PATH="$PATH":{{ folder | path }}'}
      - {shells: [fish], text: "set -gx PATH $PATH {{ folder | path }}"}
      - {shells: [powershell], text: "$env:PATH += [IO.Path]::PathSeparator + (Convert-Path -LiteralPath {{ folder | path }})"}

- slug: make-alias
  title: Create an alias
  domain: shell
  examples: ["(create|make|add|set|define|new) alias [shell]", "shortcut command (create|make|add)",
             "(shortcut|shorthand|abbreviation) command [make|create]"]
  ambiguity: platform_ambiguous
  questions:
    - {id: name, header: Alias, question: "What should the alias be called?", question_type: text,
       reason: It is what you will type., detect: ["alias [named] {name}"]}
    - {id: command, header: Command, question: "Which command should it run?", question_type: text,
       reason: It runs as if you had typed it., detect: ["(for|to|as|run) [command] {quoted}"]}
    - *shell
  glossary: *glossary
  result:
    explanation: Defines {{ name }} for this session. Put the line in your profile to keep it.
    variants:
      - {shells: [bash, zsh], text: "alias {{ name | identifier }}={{ command }}"}
      - {shells: [fish], text: "alias {{ name | identifier }} {{ command }}"}
      - {shells: [powershell], text: 'Set-Item Function:{{ name | identifier }} {{ (command ~ " @args") | string }}'}

- slug: list-aliases
  title: List aliases
  domain: shell
  examples: ["(list|show|what) aliases [defined|shell|current]"]
  result:
    explanation: Lists the aliases of this session.
    variants:
      - {shells: *posix, text: alias}
      - {shells: [powershell], text: Get-Alias}
      - {shells: [cmd], text: doskey /macros}

- slug: command-history
  title: Show the commands you typed
  domain: shell
  examples:
    - (history|previous command|recent command|last command) [shell|typed|ran|terminal]
    - history {count}
    - (show|list) {count} [shell|terminal|typed|ran]
    - (previously|previous) (entered|typed|run) command
  questions:
    - {id: count, header: How many, question: "How many?", question_type: text, ask: never, detect: ["last {number} [shell|terminal] command", "(last|newest) {number}"]}
  result:
    explanation: Lists your earlier commands.
    variants:
      - {shells: [bash], text: "history{% if count %} {{ count | number }}{% endif %}"}
      - {shells: [zsh], text: "history {% if count %}-{{ count | number }}{% else %}1{% endif %}"}
      - {shells: [fish], text: "history{% if count %} --max {{ count | number }}{% endif %}"}
      - {shells: [powershell], text: "Get-History{% if count %} -Count {{ count | number }}{% endif %}"}
      - {shells: [cmd], text: doskey /history}

- slug: current-shell
  title: Show which shell is running
  domain: shell
  examples: ["shell (using|current|running|what|show|name)"]
  result:
    explanation: Names the shell that runs the command.
    variants:
      - {shells: [bash, zsh], text: "ps -p $$ -o comm="}
      - {shells: [fish], text: status fish-path}
      - {shells: [powershell], text: $PSVersionTable}

- slug: bash-option
  title: Turn a bash option on or off, or show it
  domain: shell
  examples: ["{option} {action} [shell|option]"]
  questions:
    - id: option
      header: Option
      question: Which option?
      question_type: multi_choice
      choices:
        - {id: dotglob, label: dotglob, description: Wildcards match hidden files.}
        - {id: nullglob, label: nullglob, description: A pattern that matches nothing vanishes.}
        - {id: failglob, label: failglob, description: A pattern that matches nothing is an error.}
        - {id: extglob, label: extglob, description: Extended patterns work.}
        - {id: globstar, label: globstar, description: "** matches at any depth."}
        - {id: nocaseglob, label: nocaseglob, description: Wildcards ignore letter case.}
        - {id: histappend, label: histappend, description: History is added to rather than replaced.}
        - {id: autocd, label: autocd, description: A folder's name alone goes there.}
        - {id: cdspell, label: cdspell, description: cd corrects small slips.}
      detect: ["{quoted}", "{choice}"]
    - id: action
      header: Action
      question: What should be done with it?
      question_type: choice
      choices: [{id: enable, label: Turn it on}, {id: disable, label: Turn it off}, {id: show, label: Show its state}]
      detect_choices:
        enable: [(enable|set|activate|turn on)]
        disable: [(disable|unset|deactivate|turn off)]
        show: ["(state|status)"]
  result:
    explanation: Acts on {{ option }} in this bash session.
    variants:
      - {shells: [bash], text: 'shopt {% if action == "enable" %}-s {% elif action == "disable" %}-u {% endif %}{{ option }}'}

- slug: terminal-sessions
  title: List tmux or screen sessions
  domain: shell
  examples: ["(list|show) {program} sessions [running]"]
  questions:
    - {id: program, header: Program, question: "tmux or screen?", question_type: choice, detect: ["{choice}"],
       choices: [{id: tmux, label: tmux}, {id: screen, label: screen}]}
  result:
    explanation: Lists your {{ program }} sessions.
    variants: [{shells: *posix, text: '{% if program == "tmux" %}tmux list-sessions{% else %}screen -ls{% endif %}'}]

- slug: clear-screen
  title: Clear the terminal
  domain: shell
  examples: ["clear (screen|terminal|console) [window]"]
  result:
    explanation: Blanks the window. Nothing else changes.
    variants: [{shells: *posix, text: clear}, {shells: [powershell], text: Clear-Host}, {shells: [cmd], text: cls}]

- slug: list-path
  title: List the folders on PATH
  domain: shell
  examples: ["(list|show|what) directory (on|in) {name} [line|per]"]
  questions: [{<<: *variable, detect: ["{shell_variable}"]}]
  result:
    explanation: Prints the folders in {{ name }}, one to a line.
    variants:
      - {shells: *posix, text: "printenv {{ name | identifier }} | tr : '\\n'"}
      - {shells: [powershell], text: "$env:{{ name | identifier }} -split [IO.Path]::PathSeparator"}

- slug: shell-version
  title: Show the shell's version
  domain: shell
  examples: ["version (shell|bash|zsh|fish|powershell|pwsh) [installed|current|running]"]
  ambiguity: platform_ambiguous
  questions: [*shell]
  result:
    explanation: Prints the shell's version.
    variants:
      - {shells: [bash], text: bash --version}
      - {shells: [zsh], text: zsh --version}
      - {shells: [fish], text: fish --version}
      - {shells: [powershell], text: $PSVersionTable.PSVersion}

- slug: login-shell
  title: Show your default shell
  domain: shell
  examples: ["default shell [connect]"]
  result:
    explanation: Prints the shell that starts when you sign in.
    variants: [{shells: *posix, text: echo $SHELL}]

- slug: exit-status
  title: Show the last command's exit status
  domain: shell
  examples: ["exit (code|status) [last|previous]"]
  result:
    explanation: Prints 0 if the last command succeeded.
    variants:
      - {shells: [bash, zsh], text: "echo $?"}
      - {shells: [fish], text: echo $status}
      - {shells: [powershell], text: $LASTEXITCODE}
      - {shells: [cmd], text: "echo %ERRORLEVEL%"}

- slug: search-history
  title: Search the commands you typed
  domain: shell
  examples: ["(find|grep) history [shell|terminal]"]
  questions:
    - {id: text, header: Text, question: "What text are you looking for?", question_type: text,
       reason: It is matched exactly., detect: ["(for|find|grep|contain) ({quoted}|{name})"]}
  result:
    explanation: Lists your earlier commands that contain the text.
    variants:
      - {shells: [bash, fish], text: "history | grep -F -e {{ text | text }}"}
      - {shells: [zsh], text: "history 1 | grep -F -e {{ text | text }}"}
      - {shells: [powershell], text: "Get-History | Out-String -Stream | Select-String -SimpleMatch -Pattern {{ text | string }}"}

- slug: execution-policy
  title: Show PowerShell's execution policy
  domain: shell
  examples: ["(show|what|check) execute policy [current]"]
  result:
    explanation: Says which scripts PowerShell may run.
    variants:
      - {shells: [powershell], text: Get-ExecutionPolicy}
      - {shells: [bash, zsh, fish], text: pwsh -Command Get-ExecutionPolicy}
