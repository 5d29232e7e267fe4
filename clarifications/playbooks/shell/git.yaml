- slug: git-status
  title: Show what has changed in a git repository
  domain: shell
  examples:
    - (git|repository) status [working tree|current]
    - (modified|uncommitted|untracked|staged) file (git|repository)
    - (uncommitted|untracked) (everything|file)
    - (state|status) git [working tree]
    - (state|status) working (tree|copy)
  vocabulary: [working tree]
  result:
    explanation: Lists changed, staged and untracked files.
    variants: [{shells: &every [bash, zsh, fish, powershell, cmd], text: git status}]

- slug: git-diff
  title: Show uncommitted changes
  domain: shell
  examples:
    - (uncommitted|git) (change|compare) [repository]
    - (show|what) {which} [change|git]
    - (change|modified) since last commit
    - compare {which} [change]
    - (compare|change) (working tree|head) [against|head]
    - what (edit|change|modified) since last commit
  vocabulary: [line commit review exactly edits]
  questions:
    - {id: which, header: Which, question: "Which changes?", question_type: choice, ask: never, detect: ["{choice}"],
       choices: [{id: staged, label: Staged}, {id: unstaged, label: Unstaged}]}
    - {id: file, header: File, question: "In which file?", question_type: text, ask: never, detect: ["(in|to|of) {file}"]}
  result:
    explanation: Shows the changes line by line.
    variants: [{shells: *every, text: 'git diff{% if which == "staged" %} --staged{% elif not which %} HEAD{% endif %}
      {%- if file %} -- {{ file | path }}{% endif %}'}]

- slug: git-log
  title: Show recent commits
  domain: shell
  examples: ["(git|commit) (log|history) [repository]", "(show|list) (commit|{count}) [recent|newest|git]"]
  vocabulary: [line per oneline compact short brief]
  questions:
    - {id: count, header: How many, question: "How many commits?", question_type: text, ask: never,
       detect: ["[last] {number} [recent|newest|git] commit", "last {number} commit"]}
    - {id: since, header: Period, question: "From how far back, such as 7 days?", question_type: text, ask: never,
       detect: ["(for|from|in|over|since) last {duration}"]}
    - {id: file, header: File, question: "Of which file?", question_type: text, ask: never, detect: ["(for|of) {file}"]}
    - {id: graph, header: Graph, question: "Draw the branches?", question_type: choice, ask: never,
       choices: [{id: "yes", label: Graph}], detect: ["{choice}"]}
  result:
    explanation: Lists commits, newest first.
    variants: [{shells: *every, text: "git log --oneline{% if graph %} --graph{% endif %}{% if count %} -n {{ count | number }}{% endif %}\
      {% if since %} --since={{ since ~ ' ago' }}{% endif %}{% if file %} -- {{ file | path }}{% endif %}"}]

- slug: git-current-branch
  title: Show the current git branch
  domain: shell
  examples:
    - (current|on|show|what) branch [git|name|repository]
    - (current|on) git branch
    - branch running [repository]
  result:
    explanation: Prints the name of the branch that is checked out.
    variants: [{shells: *every, text: git branch --show-current}]

- slug: git-branches
  title: List git branches
  domain: shell
  examples: ["(list|show) git branches", "(list|show) branches [git|repository]"]
  vocabulary: [local remote including]
  questions:
    - {id: which, header: Which, question: "Which branches?", question_type: choice, ask: never,
       choices: [{id: local, label: Local}, {id: remote, label: Remote}, {id: all, label: Local and remote}],
       detect: ["{choice} [git] branches"], detect_choices: {all: ["remote and local [git] branches", "local [git] branches (and|including) remote"]}}
  result:
    explanation: Lists the branches. A star marks the current one.
    variants:
      - {shells: *every, text: 'git branch{% if which == "remote" %} --remotes{% elif not which == "local" %} --all{% endif %}'}

- slug: git-new-branch
  title: Create a git branch
  domain: shell
  examples:
    - (create|make|new|start) branch [git|switch]
    - (create|make|new|start) git branch
    - branch off [git|new|work]
  questions:
    - &branch
      {id: branch, header: Branch, question: "What is the branch called?", question_type: text,
       reason: Branches are known by name., detect: ["branch [named] {word}", "(to|checkout|switch|merge) {word} branch", "as {name}"]}
  result:
    explanation: Creates {{ branch }} from where you are, and switches to it.
    variants: [{shells: *every, text: "git switch -c {{ branch }}"}]

- slug: git-switch
  title: Switch to another git branch
  domain: shell
  examples:
    - (switch|checkout|change) (branch|branches) [git|another|different|other]
    - (switch|checkout|change) (another|other|different|previous) branch
  questions: [*branch]
  result:
    explanation: Checks out {{ branch }}. Git refuses if that would lose changes.
    variants: [{shells: *every, text: "git switch {{ branch }}"}]

- slug: git-merge
  title: Merge a git branch into the current one
  domain: shell
  examples: ["merge branch [git|current]", "merge branches"]
  questions: [*branch]
  result:
    explanation: Merges {{ branch }} into the branch that you are on.
    variants: [{shells: *every, text: "git merge {{ branch }}"}]

- slug: git-stage
  title: Stage every change
  domain: shell
  examples: ["stage (change|everything) [git|file]", "git add (change|everything|file)"]
  result:
    explanation: Stages new, changed and deleted files for the next commit.
    variants: [{shells: *every, text: git add --all}]

- slug: git-commit
  title: Commit changes
  domain: shell
  examples: ["commit (change|work|{message}|everything|code|make|create) [git]", "save (work|change) git", "commit"]
  questions:
    - {id: message, header: Message, question: "What is the commit message?", question_type: text,
       reason: It tells readers why the change was made., detect: ["[message] {quoted}"]}
  result:
    explanation: Commits your changes to every tracked file. New files need git add first.
    variants: [{shells: *every, text: "git commit -a -m {{ message | text }}"}]

- slug: git-undo-commit
  title: Undo the last commit, keeping its changes
  domain: shell
  examples: ["(undo|uncommit) (last|newest|previous) commit [git|keep|change|but]"]
  result:
    explanation: Takes back the last commit and leaves its changes staged.
    variants: [{shells: *every, text: git reset --soft HEAD~1}]

- slug: git-discard
  title: Discard uncommitted changes
  domain: shell
  examples: ["(delete|revert|undo|reset|drop) (local|uncommitted|git) change [repository]", "git reset (hard|--hard)"]
  risk: It throws away every uncommitted change to tracked files. Git cannot bring them back.
  result:
    explanation: Returns tracked files to the last commit.
    variants: [{shells: [bash, zsh, fish, powershell], text: git reset --hard HEAD}]

- slug: git-stash
  title: Put changes aside
  domain: shell
  examples:
    - stash (change|work|git) [current|local|uncommitted]
    - (shelve|set aside|put aside) (change|edits|work) [git|later|uncommitted]
  vocabulary: [later edits temporarily park progress]
  result:
    explanation: Saves your changes and cleans the working tree. git stash pop brings them back.
    variants: [{shells: *every, text: git stash push}]

- slug: git-clone
  title: Clone a git repository
  domain: shell
  examples: ["clone (repository|git|project|{url}) [github]", "copy repository"]
  questions:
    - {id: url, header: Address, question: "What is the repository's address?", question_type: text,
       reason: An HTTPS or SSH address works., detect: ["{url}"]}
  result:
    explanation: Copies the repository into a new folder here.
    variants: [{shells: *every, text: "git clone {{ url }}"}]

- slug: git-pull
  title: Pull the latest commits
  domain: shell
  examples: ["pull (git|change|newest|remote|commit) [repository|code]"]
  vocabulary: [origin upstream]
  result:
    explanation: Brings this branch up to date, unless that would need a merge.
    variants: [{shells: *every, text: git pull --ff-only}]

- slug: git-push
  title: Push your commits
  domain: shell
  examples: ["push (git|change|commit|branch|remote|code) [repository|current|local]"]
  result:
    explanation: Sends this branch's commits to its remote.
    variants: [{shells: *every, text: git push}]

- slug: git-remotes
  title: List git remotes
  domain: shell
  examples: ["(git|repository) remote [url|origin]", "(url|address) (origin|remote) [point|git|repository]"]
  result:
    explanation: Lists each remote with its address.
    variants: [{shells: *every, text: git remote -v}]

- slug: git-init
  title: Start a git repository
  domain: shell
  examples:
    - (create|init|initialize|initialise|start|new) git [repository|empty]
    - (init|initialize|initialise) repository
    - (turn|make) here repository [git]
  result:
    explanation: Makes the current folder a repository.
    variants: [{shells: *every, text: git init}]

- slug: git-blame
  title: Show who last changed each line of a file
  domain: shell
  examples: ["blame (git|file|{file})", "who (modified|wrote) {file} [last|line|git]"]
  questions:
    - {id: file, header: File, question: "Which file?", question_type: text, reason: It must be tracked by git., detect: ["{file}"]}
  result:
    explanation: Shows the last commit and author of each line of {{ file }}.
    variants: [{shells: [bash, zsh, fish, powershell, cmd], text: "git blame {{ file | path }}"}]

- slug: git-tags
  title: List git tags
  domain: shell
  examples: ["tags (git|repository)"]
  result:
    explanation: Lists the tags of this repository.
    variants: [{shells: [bash, zsh, fish, powershell, cmd], text: git tag}]

- slug: git-fetch
  title: Fetch from the remotes without merging
  domain: shell
  examples: ["fetch (git|origin|remote) [newest|change|commit|repository|not|merge]"]
  result:
    explanation: Downloads new commits from every remote, and leaves your branches as they are.
    variants: [{shells: *every, text: git fetch --all}]

- slug: git-stage-files
  title: Stage named files
  domain: shell
  examples: ["(stage|git add) {files} [git|commit]"]
  questions:
    - {id: files, header: Files, question: "Which files?", question_type: text, detect: ["(stage|add) {exact_files}"]}
  result:
    explanation: Stages {{ files | lines }} for the next commit.
    variants: [{shells: *every, text: 'git add {{ files | lines | path | join(" ") }}'}]

- slug: git-commit-staged
  title: Commit what is staged
  domain: shell
  examples: ["commit staged {message} [git|change|file]"]
  questions:
    - {id: message, header: Message, question: "What is the commit message?", question_type: text, detect: ["[message] {quoted}"]}
  result:
    explanation: Commits the staged changes, and no others.
    variants: [{shells: *every, text: "git commit -m {{ message | text }}"}]

- slug: git-last-commit
  title: Show what the last commit changed
  domain: shell
  examples: ["(last|newest) commit (modified|change|compare|content) [git]"]
  result:
    explanation: Shows the last commit's message and changes.
    variants: [{shells: *every, text: git show}]

- slug: git-tag
  title: Tag the current commit
  domain: shell
  examples: ["tag (commit|release|version) [git|current]", "(create|make|add|new) git tag"]
  questions:
    - {id: tag, header: Tag, question: "What is the tag called?", question_type: text, reason: "Releases often look like v1.4.0.",
       detect: ["(commit|release|version|as|named|tag) {name}"]}
  result:
    explanation: Tags the current commit as {{ tag }}.
    variants: [{shells: *every, text: "git tag {{ tag }}"}]

- slug: git-settings
  title: Show git's settings
  domain: shell
  examples: ["(show|list|what|check) git (config|configured|email|username) [email|name|user|username|configured]"]
  result:
    explanation: Lists every setting, including your name and email address.
    variants: [{shells: *every, text: git config --list}]
