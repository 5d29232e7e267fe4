- slug: git-status
  title: Show what has changed in a git repository
  domain: shell
  examples: ["(git|repository) status [working tree|current]", "(modified|uncommitted|untracked|staged) file (git|repository)"]
  result:
    explanation: Lists changed, staged and untracked files.
    variants: [{shells: &every [bash, zsh, fish, powershell, cmd], text: git status}]

- slug: git-diff
  title: Show uncommitted changes
  domain: shell
  examples: ["(uncommitted|git) (change|compare) [repository]", "(show|what) {which} [change|git]", "(change|modified) since last commit"]
  questions:
    - {id: which, header: Which, question: "Which changes?", question_type: choice, ask: never, detect: ["{choice}"],
       choices: [{id: staged, label: Staged}, {id: unstaged, label: Unstaged}]}
  result:
    explanation: Shows the changes line by line.
    variants: [{shells: *every, text: 'git diff{% if which == "staged" %} --staged{% elif not which %} HEAD{% endif %}'}]

- slug: git-log
  title: Show recent commits
  domain: shell
  examples: ["(git|commit) (log|history) [repository]", "(show|list) (commit|{count}) [recent|newest|git]"]
  questions:
    - {id: count, header: How many, question: "How many commits?", question_type: text, ask: never,
       detect: ["[last] {number} [recent|newest|git] commit", "last {number} commit"]}
    - {id: since, header: Period, question: "From how far back, such as 7 days?", question_type: text, ask: never,
       detect: ["(for|from|in|over|since) last {duration}"]}
  result:
    explanation: Lists commits, newest first.
    variants: [{shells: *every, text: "git log --oneline{% if count %} -n {{ count | number }}{% endif %}\
      {% if since %} --since={{ since ~ ' ago' }}{% endif %}"}]

- slug: git-current-branch
  title: Show the current git branch
  domain: shell
  examples: ["(current|on|show|what) branch [git|name|repository]", "(current|on) git branch"]
  result:
    explanation: Prints the name of the branch that is checked out.
    variants: [{shells: *every, text: git branch --show-current}]

- slug: git-branches
  title: List git branches
  domain: shell
  examples: ["(list|show) branches [git|repository|local|remote|including]", "(list|show) git branches"]
  result:
    explanation: Lists local and remote branches.
    variants: [{shells: *every, text: git branch --all}]

- slug: git-new-branch
  title: Create a git branch
  domain: shell
  examples: ["(create|make|new|start) branch [git|switch]", "(create|make|new|start) git branch"]
  questions:
    - &branch
      {id: branch, header: Branch, question: "What is the branch called?", question_type: text,
       reason: Branches are known by name., detect: ["branch [named] {word}", "(to|checkout|merge) {word} branch"]}
  result:
    explanation: Creates {{ branch }} from where you are, and switches to it.
    variants: [{shells: *every, text: "git switch -c {{ branch }}"}]

- slug: git-switch
  title: Switch to another git branch
  domain: shell
  examples: ["(switch|checkout|change) (branch|branches) [git|another|different|other]"]
  questions: [*branch]
  result:
    explanation: Checks out {{ branch }}. Git refuses if that would lose changes.
    variants: [{shells: *every, text: "git switch {{ branch }}"}]

- slug: git-merge
  title: Merge a git branch into the current one
  domain: shell
  examples: ["merge branch [git|current]"]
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
  examples: ["commit (change|work|{message}|everything|code|make|create) [git]", "save (work|change) git"]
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
    variants: [{shells: *every, text: git reset --hard HEAD}]

- slug: git-stash
  title: Put changes aside
  domain: shell
  examples: ["stash (change|work|git) [current|local|uncommitted]"]
  result:
    explanation: Saves your changes and cleans the working tree. git stash pop brings them back.
    variants: [{shells: *every, text: git stash push}]

- slug: git-clone
  title: Clone a git repository
  domain: shell
  examples: ["clone (repository|git|project|{url}) [github]"]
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
  examples: ["(git|repository) remote [url|origin]"]
  result:
    explanation: Lists each remote with its address.
    variants: [{shells: *every, text: git remote -v}]

- slug: git-init
  title: Start a git repository
  domain: shell
  examples: ["(create|init|initialize|initialise|start|new) git [repository|empty]", "(init|initialize|initialise) repository"]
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
