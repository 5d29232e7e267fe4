- slug: list-files
  title: List what is in a folder
  domain: shell
  examples:
    - (list|show) (file|content|everything)
    - (list|show) (file in directory|content of directory)
    - (list|show) (file|everything) ({where}|{order})
    - list content {where}
    - content {where}
    - (list|show) (file directory|directory content|including hidden file) [{where}]
    - (list|show) file directory {where}
    - (list|show) hidden file including
    - (list|what) {where}
    - (ls|show hidden file)
    - sort file {order}
    - (list|show) file with (size|{sizes}|permission|owner|information)
    - (list|show) (file|everything) hidden [including|long]
    - (list|show) (here|{where}) {order}
    - long list
    - (list|show) hidden (here|{where})
    - order file {order}
    - sort (list|directory|here) {order}
    - sort (here|directory|{where}) content {order}
  vocabulary: [long format ones hidden including directory information]
  questions:
    - &where
      {id: where, header: Folder, question: "Which folder?", question_type: text, ask: never,
       detect: ["(in|of|from|list|under|content) {folder}", "{place}"]}
    - id: order
      header: Order
      question: In what order?
      question_type: choice
      ask: never
      choices: [{id: size, label: Largest first}, {id: time, label: Newest first}]
      detect_choices:
        size: ["[sort|ordered] [file] by size", "(largest|large) [file|ones] (first|on top|at top)"]
        time: ["[sort|ordered] [file] by [last] (date|time|modified) [date|time|modified]",
               "(newest|recent) [modified] [file|ones] (first|on top|at top)"]
    - {id: sizes, header: Sizes, question: "How should sizes be written?", question_type: choice, ask: never,
       choices: [{id: human, label: "In KB, MB and GB"}], detect_choices: {human: ["human [file] [size|format|form|units]", size in human]}}
  result:
    explanation: Lists {{ where or "the current folder" }} with details, hidden files included.
    variants:
      - shells: &posix [bash, zsh, fish]
        text: ls -la{% if sizes %}h{% endif %}{% if order == "size" %}S{% elif order %}t{% endif %}{% if where %} {{ where | path }}{% endif %}
      - shells: [powershell]
        text: >-
          Get-ChildItem -Force{% if where %} -LiteralPath {{ where | path }}{% endif %}
          {%- if order %} | Sort-Object {% if order == "size" %}Length{% else %}LastWriteTime{% endif %} -Descending{% endif %}
      - shells: [cmd]
        text: dir /a{% if order == "size" %} /o:-s{% elif order %} /o:-d{% endif %}{% if where %} {{ where | path }}{% endif %}

- slug: folder-tree
  title: Show a folder's structure as a tree
  domain: shell
  examples:
    - show directory (tree|structure|layout)
    - show (tree|structure|layout) {where}
    - (draw|visualize|visualise) (tree|structure) [directory]
    - directory (tree|structure) {levels}
    - (structure|layout) (directory|{where})
  questions:
    - *where
    - {id: levels, header: Depth, question: "How many levels deep?", question_type: text, ask: never,
       detect: ["{number} levels [deep]", "depth [of] {number}"]}
  result:
    explanation: Draws the folders and files under {{ where or "the current folder" }}. On Unix, tree may need installing.
    variants:
      - {shells: *posix, text: 'tree{% if levels %} -L {{ levels | number }}{% endif %} {{ (where or ".") | path }}'}
      - {shells: [powershell, cmd], text: 'tree {{ (where or ".") | path }} /f'}

- slug: current-folder
  title: Show the current folder
  domain: shell
  examples:
    - (whereami|pwd)
    - (show|what) here [path|name|full|absolute]
    - (path|name) here
    - (full|absolute) path here
  vocabulary: [directory]
  result:
    explanation: Prints the full path of the folder you are in.
    variants: [{shells: *posix, text: pwd}, {shells: [powershell], text: Get-Location}, {shells: [cmd], text: cd}]

- slug: change-folder
  title: Go to another folder
  domain: shell
  examples: ["(cd|navigate)", "(change|switch) directory", "(change|switch|enter|goto) {where}"]
  vocabulary: [user]
  questions:
    - {id: where, header: Folder, question: "Which folder?", question_type: text, reason: It is where you will be.,
       detect: ["(to|into|cd|enter|goto) {folder}"]}
  result:
    explanation: Makes {{ where }} the current folder.
    variants:
      - {shells: *posix, text: "cd {{ where | path }}"}
      - {shells: [powershell], text: "Set-Location -LiteralPath {{ where | path }}"}
      - {shells: [cmd], text: "cd /d {{ where | path }}"}

- slug: parent-folder
  title: Go up one folder
  domain: shell
  examples: ["goup [directory|level|change|goto|navigate|cd]"]
  result:
    explanation: Makes the parent folder the current one.
    variants: [{shells: [bash, zsh, fish, powershell, cmd], text: cd ..}]

- slug: make-folder
  title: Create a folder
  domain: shell
  examples: ["(create|make|new|add) (directory|subdirectory) [new|empty]", "(create|make) {name}", mkdir]
  vocabulary: [parent needed required intermediate nested missing necessary including]
  questions:
    - id: name
      header: Name
      question: What should the folder be called?
      question_type: text
      reason: Missing parent folders are created too.
      detect: ["(directory|mkdir) [named] ({paths}|{names})", "directory at {folder}", "(create|make) [new] {folders}", "directory named {word}", "(needed|required) to {folder}"]
  result:
    explanation: Creates {{ name | lines }}, with any missing parent folders.
    variants:
      - {shells: *posix, text: "mkdir -p {{ name | lines | path }}"}
      - {shells: [powershell], text: "New-Item -ItemType Directory -Force -Path {{ name | lines | path }}"}
      - {shells: [cmd], text: "mkdir {{ name | lines | path }}"}

- slug: make-file
  title: Create an empty file
  domain: shell
  examples:
    - (create|make|new) file [new|empty]
    - (create|make|touch) {name}
    - (create|make) empty {name}
    - new (file|empty) {name}
  questions:
    - {id: name, header: Name, question: "What should the file be called?", question_type: text,
       reason: An existing file keeps its contents., detect: ["(create|make|touch|new) [new] [empty] {exact_files}", "named {file}"]}
  result:
    explanation: Creates {{ name | lines }} if it does not exist.
    variants:
      - {shells: *posix, text: "touch {{ name | lines | path }}"}
      - {shells: [powershell], text: "New-Item -ItemType File -Path {{ name | lines | path }}"}

- slug: temporary-file
  title: Create a temporary file or folder
  domain: shell
  examples: ["(create|make) (temporary|temp) {kind} [new|unique|empty]"]
  questions:
    - {id: kind, header: Kind, question: "A file or a folder?", question_type: choice,
       choices: [{id: file, label: File}, {id: directory, label: Folder}], detect: ["{choice}"]}
  result:
    explanation: Creates it under a new name, and prints its path.
    variants:
      - {shells: *posix, text: 'mktemp{% if kind == "directory" %} -d{% endif %}'}
      - {shells: [powershell], when: {kind: [file]}, text: New-TemporaryFile}

- slug: copy
  title: Copy a file or folder
  domain: shell
  examples:
    - copy (file|directory|thing|somewhere|elsewhere|{source})
    - copy {source} {destination}
    - duplicate {source} {destination}
    - copy over
    - make copy
  vocabulary: &moving [make recursive another somewhere else elsewhere over place location new different]
  questions:
    - &source
      {id: source, header: From, question: "Which file or folder?", question_type: text,
       reason: It is what the command acts on., detect: ["(copy|move|duplicate) [of] [whole|entire] ({paths}|{coined})"]}
    - &destination
      {id: destination, header: To, question: "To where?", question_type: text,
       reason: Give a folder or a new path., detect: ["(to|into|as|named) ({path}|{coined})", "(named|as) {name}", "{place}"]}
  result:
    explanation: Copies {{ source | lines }} to {{ destination }}, without silently replacing anything.
    parts: &moves
      make_room: >-
        {% if source | several or source | wildcards or destination | ending("/") %}mkdir -p {{ destination | path }} && {% endif %}
      one_kind: >-
        {% if source | wildcards and source | brackets -%}
        {{ "PowerShell cannot take wildcards and literal brackets in one list of paths." | unsupported }}{% endif %}
    variants:
      - shells: *posix
        text: '{% include "make_room" %}cp -Ri {{ source | lines | glob }} {{ destination | path }}'
      - shells: [powershell]
        text: >-
          {% include "one_kind" %}{% if source | several or source | wildcards or destination | ending("/") or destination | ending("\\") -%}
          New-Item -ItemType Directory -Force -Path {{ destination | path }}; {% endif -%}
          Get-Item {% if source | wildcards %}-Path{% else %}-Force -LiteralPath{% endif %} {{ source | lines | path }}
          | Where-Object { -not (Test-Path -LiteralPath {{ destination | path }} -PathType Leaf) }
          | Where-Object { -not (Test-Path -LiteralPath (Join-Path {{ destination | path }} $_.Name)) }
          | Copy-Item -Recurse -Destination {{ destination | path }}

- slug: move
  title: Move a file or folder
  domain: shell
  examples:
    - move (file|directory|thing|somewhere|elsewhere|{source})
    - move {source} {destination}
    - put (another|different) directory
    - put (file|thing) (else|elsewhere)
  vocabulary: *moving
  questions: [*source, *destination]
  result:
    explanation: Moves {{ source | lines }} to {{ destination }}, without silently replacing anything.
    parts: *moves
    variants:
      - shells: *posix
        text: '{% include "make_room" %}mv -i {{ source | lines | entry | glob }} {{ destination | path }}'
      - shells: [powershell]
        text: >-
          {% include "one_kind" %}{% if source | several or source | wildcards or destination | ending("/") or destination | ending("\\") -%}
          New-Item -ItemType Directory -Force -Path {{ destination | path }}; {% endif -%}
          Move-Item -{% if source | wildcards %}Path{% else %}LiteralPath{% endif %} {{ source | lines | path }}
          -Destination {{ destination | path }}

- slug: rename
  title: Rename a file or folder
  domain: shell
  examples: ["rename [file|directory|new]", "rename {source} {destination}", "change name (file|directory|{source})"]
  questions:
    - {<<: *source, detect: ["(rename|name of) ({path}|{coined})"]}
    - {<<: *destination, question: "What is the new name?", detect: ["(to|as) ({path}|{name})"]}
  result:
    explanation: Renames {{ source }} to {{ destination }}, without silently replacing anything.
    variants:
      - {shells: *posix, text: "mv -i {{ source | path }} {{ destination | path }}"}
      - {shells: [powershell], text: "Move-Item -LiteralPath {{ source | path }} -Destination {{ destination | path }}"}

- slug: delete-path
  title: Delete a named file or folder
  domain: shell
  examples: ["delete {target}", "delete {target} (file|directory)"]
  vocabulary: [recursive force forcibly forcefully permanently completely entirely whole entire]
  risk: It permanently deletes the file, or the folder with all that is in it. Nothing goes to a recycle bin.
  questions:
    - {<<: *source, id: target, header: Delete, detect: ["delete [whole|entire] {paths}"]}
  result:
    explanation: Deletes {{ target | lines }}.
    variants:
      # With its slash, "link/" would empty the folder that the link points to.
      - shells: *posix
        text: rm -r {% if target | wildcards %}{{ target | lines | glob }}{% else %}{{ target | lines | entry | path }}{% endif %}
      - shells: [powershell]
        text: >-
          {% if not target | wildcards %}Remove-Item -Recurse -Force -LiteralPath {{ target | lines | entry | path }}
          {%- elif target | brackets or target | ending("/") %}{{ "PowerShell would misread these wildcards." | unsupported }}
          {%- else %}Get-Item -Path {{ target | lines | path }} | Remove-Item -Recurse -Force{% endif %}

- slug: empty-file
  title: Empty a file
  domain: shell
  examples:
    - (truncate|clear) (file|{target}) [content]
    - empty {target} [content]
    - (clear|empty|truncate) logfile
  risk: It erases the file's contents, which cannot be recovered.
  questions:
    - {<<: *source, id: target, header: File, question: "Which file?", detect: ["(truncate|clear|empty|content of) {file}"]}
  result:
    explanation: Leaves {{ target }} in place with nothing in it.
    variants:
      - {shells: *posix, text: "truncate -s 0 {{ target | path }}"}
      - {shells: [powershell], text: "Clear-Content -LiteralPath {{ target | path }}"}

- slug: symlink
  title: Create a symbolic link
  domain: shell
  examples:
    - (create|make|add|new) (symlink|link|shortcut) [point|file|directory]
    - symlink {target} {link}
    - symlink {target}
  vocabulary: [goes leads]
  questions:
    - {id: target, header: Points to, question: "What should the link point to?", question_type: text,
       reason: A relative path is read from the link's own folder., detect: ["(to|pointing at|for) ({path}|{coined})"]}
    - {id: link, header: Link, question: "Where should the link be, or what should it be called?", question_type: text,
       reason: This is the new name that leads to the target.,
       detect: ["(named|named as|as|at|in|from) ({path}|{name})", "named {word}", "(create|make) (symlink|link) ({path}|{name})"]}
  result:
    explanation: Creates {{ link }}, which points to {{ target }}.
    variants:
      - {shells: *posix, text: "ln -s {{ target | path }} {{ link | path }}"}
      - {shells: [powershell], text: "New-Item -ItemType SymbolicLink -Path {{ link | path }} -Target {{ target | path }}"}
      - {shells: [cmd], text: "mklink {{ link | path }} {{ target | path }}"}

- slug: real-path
  title: Show the full, resolved path of a file
  domain: shell
  examples:
    - (absolute|full|real|canonical|resolved) path [name|file|symlink]
    - (resolve|follow|target) (symlink|link)
    - where (symlink|link|{path}) points
  questions:
    - &path
      {id: path, header: Path, question: "Which file or folder?", question_type: text,
       reason: It is what the command acts on., detect: ["{literal_path}", "(of|on|for|to) {path}", "(of|on|for|set|chmod) {coined}"]}
  result:
    explanation: Prints the absolute path of {{ path }}, following any links.
    variants: [{shells: *posix, text: "readlink -f {{ path | path }}"}]

- slug: file-details
  title: Show a file's size, owner, permissions and dates
  domain: shell
  examples:
    - (show|check|what|list) (permission|owner|metadata|timestamp|attributes) ({path}|file)
    - (who owned|when modified) ({path}|file) [last]
    - (information|stat|modified time|modified date) {path} [last]
    - (permission|owner|metadata) {path} [octal|numeric]
  vocabulary: [defined information]
  questions: [*path]
  result:
    explanation: Prints the details of {{ path }}.
    variants:
      - {shells: *posix, text: "stat {{ path | path }}"}
      - {shells: [powershell], text: "Get-Item -LiteralPath {{ path | path }} | Format-List *"}

- slug: file-type
  title: Tell what kind of file something is
  domain: shell
  examples:
    - (type|encoding) {path}
    - (type|encoding|what kind) {path} file
    - (what|check) (type|kind) file
    - file type {path}
  vocabulary: [format]
  questions: [*path]
  result:
    explanation: Names the format of {{ path }} from its contents.
    variants: [{shells: *posix, text: "file {{ path | path }}"}]

- slug: make-executable
  title: Make a file executable
  domain: shell
  examples:
    - (make|mark|set) executable [script|file]
    - (make|mark|set) executable {path}
    - (add|give|grant) execute permission [script|file]
    - (add|give|grant|set) (execute|executable|+x) {path} [permission|owner|me]
    - chmod +x
  vocabulary: [program script]
  questions: [*path]
  result:
    explanation: Lets {{ path }} be run as a program.
    variants: [{shells: *posix, text: "chmod +x {{ path | path }}"}]

- slug: set-permissions
  title: Set a file's permissions
  domain: shell
  examples:
    - (change|set|give|fix|update) permission [file|directory]
    - chmod
    - (change|set|give|chmod) {mode} {path}
    - (give|grant|share) access (file|directory)
  questions:
    - *path
    - {id: mode, header: Permissions, question: "Which permissions, such as 644 or u+x?", question_type: text,
       reason: "644 lets you write and everyone read; 600 keeps it private; 755 also lets everyone run it.", detect: ["{mode}"]}
  result:
    explanation: Sets the permissions of {{ path }} to {{ mode }}.
    variants: [{shells: *posix, text: "chmod {{ mode | mode }} {{ path | path }}"}]

- slug: set-owner
  title: Change who owns a file
  domain: shell
  examples: ["(change|set|transfer) (owner|who owned) [file|directory]", chown]
  questions:
    - {<<: *path, detect: ["(of|chown|for|on) {path}"]}
    - {id: owner, header: Owner, question: "Which user should own it?", question_type: text,
       reason: Changing an owner usually needs sudo., detect: ["to [user] {name}"]}
    - {id: group, header: Group, question: "Which group?", question_type: text, ask: never, detect: ["group [to] {name}"]}
  result:
    explanation: Makes {{ owner }} the owner of {{ path }}.
    variants: [{shells: *posix, text: "chown {{ owner }}{% if group %}:{{ group }}{% endif %} {{ path | path }}"}]

- slug: set-group
  title: Change a file's group
  domain: shell
  examples: ["(change|set) group (file|directory|{path}) [owner]", chgrp]
  questions:
    - {<<: *path, detect: ["(of|for|on) {path}"]}
    - {id: group, header: Group, question: "Which group?", question_type: text, reason: You must be a member of it.,
       detect: ["to [group] {name} [group]"]}
  result:
    explanation: Gives {{ path }} to the group {{ group }}.
    variants: [{shells: *posix, text: "chgrp {{ group }} {{ path | path }}"}]

- slug: checksum
  title: Calculate a file's checksum
  domain: shell
  examples: ["(checksum|{algorithm}) [file|sum|create]", "(checksum|{algorithm}) {path}"]
  vocabulary: [hex]
  questions:
    - {<<: *path, question: "Which file?", detect: ["{file}"]}
    - id: algorithm
      header: Algorithm
      question: Which algorithm?
      question_type: choice
      ask: never
      choices:
        - {id: sha256, label: SHA-256, value: sha256, aliases: [sha256, sha256sum]}
        - {id: sha1, label: SHA-1, value: sha1, aliases: [sha1, sha1sum]}
        - {id: md5, label: MD5, value: md5, aliases: [md5sum]}
      detect: ["{choice}"]
  result:
    explanation: Prints the {{ algorithm or "SHA-256" }} checksum of {{ path }}.
    variants:
      - {shells: *posix, text: '{{ algorithm or "sha256" }}sum {{ path | path }}'}
      - {shells: [powershell], text: 'Get-FileHash -Algorithm {{ algorithm or "sha256" }} -LiteralPath {{ path | path }}'}
      - {shells: [cmd], text: 'certutil -hashfile {{ path | path }} {{ algorithm or "sha256" }}'}

- slug: compare
  title: Compare two files or folders
  domain: shell
  examples:
    - (compare|difference) (file|directory|{first}) [two|between|content|line|recursive]
    - (compare|difference|different) (two|between two)
    - (compare|different) {first} {second}
    - (same|identical|match) (two|{first}) (file|document|{second})
    - (compare|what different|what difference) [between]
    - (same|identical) (two|check) file
  questions:
    - {<<: *path, id: first, header: First, question: "Which is the first file or folder?",
       detect: ["(compare|between|of) ({path}|{coined})", "directory {coined}", "{literal_path} (and|vs|versus)"]}
    - {<<: *path, id: second, header: Second, question: "Which is the second?", detect: ["(and|with|to|against|vs|versus) ({path}|{coined})", "{file}"]}
  result:
    explanation: Shows the lines that differ between {{ first }} and {{ second }}.
    variants:
      - {shells: *posix, text: "diff -ru {{ first | path }} {{ second | path }}"}
      - shells: [powershell]
        text: Compare-Object (Get-Content -LiteralPath {{ first | path }}) (Get-Content -LiteralPath {{ second | path }})
      - {shells: [cmd], text: "fc {{ first | path }} {{ second | path }}"}

- slug: back-up
  title: Back up or sync a folder
  domain: shell
  examples: ["(backup|sync|synchronize|synchronise|rsync|mirror) [file|directory|data|create|make|two|work|important|copy|take|everything]",
             "(save|keep) (copy|spare copy) (work|thing|file|project)"]
  questions:
    - {<<: *source, question: "Which folder or file should be copied?", detect: ["(backup|sync|rsync|mirror|of) {path}"]}
    - {<<: *destination, question: "Into which folder?", detect: ["(to|into) ({remote}|{path})"]}
  result:
    explanation: Copies {{ source }} into {{ destination }}. A file that it replaces is kept, with the time after its name.
    variants: [{shells: *posix, text: "rsync -av --backup --suffix=.$(date +%Y%m%d-%H%M%S) {{ source | path }} {{ destination | path }}"}]

- slug: make-read-only
  title: Make a file read-only
  domain: shell
  examples: ["(make|set|mark) (file|{path}) (read only|readonly)"]
  questions: [{<<: *path, question: "Which file?", detect: ["{file}"]}]
  result:
    explanation: Takes away everyone's permission to write to {{ path }}.
    variants: [{shells: *posix, text: "chmod a-w {{ path | path }}"}]

- slug: path-part
  title: Show the name or the folder part of a path
  domain: shell
  examples: ["{part} {path} [path]"]
  questions:
    - {<<: *path, question: "Which path?", detect: ["(of|from) {path}"]}
    - id: part
      header: Part
      question: Which part?
      question_type: choice
      choices: [{id: name, label: The last name, value: basename}, {id: folder, label: The folder, value: dirname}]
      detect_choices: {name: [basename, base name, file name part], folder: [dirname, "directory (part|portion|component)"]}
  result:
    explanation: Prints that part of {{ path }}, which need not exist.
    variants: [{shells: *posix, text: "{{ part }} {{ path | path }}"}]

- slug: previous-folder
  title: Go back to the previous folder
  domain: shell
  examples: ["(previous|last) directory (back|goto|cd|switch|change)"]
  result:
    explanation: Returns to the folder that you were in before.
    variants: [{shells: [bash, zsh, fish, powershell], text: cd -}]
