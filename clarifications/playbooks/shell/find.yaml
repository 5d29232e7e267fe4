# Tasks that select files by their properties. They share one set of filters, through YAML anchors.
- slug: find-files
  title: Find files by name, type, size, age, owner or permissions
  domain: shell
  examples:
    - (find|list|show|what|where) {type}
    - "{type} {where}"
    - (find|list|where) {name}
    - (find|list|show|where) ({extension}|{state})
    - "{type} ({name}|{extension}|{prefix}|{suffix}|{infix}|{state}|{larger}|{smaller}|{newer}|{older}|{owner}|{mode})"
    - (find|list|show) {type} ({containing}|{depth}|{since}|{accessed}|{group}|{read_then}|{touched}|{inode}|{uid})
    - find {type} {where}
    - find everything {where}
    - "{extension} {where}"
    - (find|list|show) everything ({larger}|{newer}|{older}|{owner})
  vocabulary: &words [tree instance match entry item multiple]
  ambiguity: scope_ambiguous
  questions:
    - &where
      id: where
      header: Where
      question: In which folder?
      question_type: text
      reason: Everything under this folder is considered.
      ask: never
      detect: ["(in|under|from|find|of|on|at|list|show|through) {folders}", "{place}", "under {name}"]
    - &type
      id: type
      header: Kind
      question: Files, folders or links?
      question_type: choice
      ask: never
      choices:
        - {id: file, label: Files}
        - {id: directory, label: Folders}
        - {id: link, label: Symbolic links}
        - {id: any, label: Files and folders}
      detect_choices:
        any:
          - file [and|or] (directory|subdirectory)
          - (directory|subdirectory) [and|or] file
          - file and directory and subdirectory
        file: ["[name of|path of|path to|type] [regular] [regular] file [name]", file (in|under) directory,
               "(except|not|but not) directory"]
        directory: ["[name of|path of|path to|type|file of type] (directory|subdirectory)", directory and subdirectory]
        link: ["[file of type] (symlink|link)"]
    - &name
      id: name
      header: Name
      question: Which name or pattern, such as *.log? Put several on separate lines.
      question_type: text
      ask: never
      detect:
        - "[name] (named|name|matching|matches) [pattern|like] {patterns}"
        - "[name|like|pattern] {filenames}"
        - (match|matching) pattern {filenames}
        - (find|for|list|show) [regular] (file|directory) {quoted_name}
        - (find|for) [regular] {lone_file}
    - &extension
      id: extension
      header: Extension
      question: Which extension, such as pdf? Put several on separate lines.
      question_type: text
      ask: never
      detect:
        - "{extensions} [regular] file"
        - "{file_kinds}"
        - (extension|type) [of] {extensions}
        - extension [of] {any_extension}
        - "{extensions} extension"
        - "[name] suffix {extensions} [extension]"
    - &prefix
      {id: prefix, header: Name starts with, question: "What does the name start with?", question_type: text, ask: never,
       detect: ["[name] prefix [text|word] {pattern}"]}
    - &suffix
      {id: suffix, header: Name ends with, question: "What does the name end with?", question_type: text, ask: never,
       detect: ["[name] suffix [text|word] {pattern}"]}
    - &infix
      id: infix
      header: Name contains
      question: What does the name contain?
      question_type: text
      ask: never
      detect:
        - (name|named) (contain|including|includes) [text|word] {pattern}
        - name with [text|word] ({quoted_name}|{name})
        - (with|contain) [text|word] ({quoted_name}|{name}) [caseless] [somewhere|everywhere] [as part of|in] (name|file name)
    - &excluded
      id: excluded
      header: Except
      question: Which name or pattern should be left out?
      question_type: text
      ask: never
      detect:
        - "[name] (not|except) [file] (named|matching) {patterns}"
        - (except|but|keep|but keep|and keep) [for] [file] {filenames} [file]
        - except [for] {lone_file} [file]
    - &spared
      id: spared
      header: Except extensions
      question: Which extensions should be left out, such as pdf?
      question_type: text
      ask: never
      detect:
        - (except|not|but|keep|but keep|and keep|leave|but leave) [for] {file_kinds}
        - (except|not|but|keep|but keep|and keep|leave|but leave) [for] {extensions} file
    - &avoided
      id: avoided
      header: Outside
      question: Which folder names should be left out?
      question_type: text
      ask: never
      detect: ["(except|not in|not under|except in|outside|outside of|keep|but keep|and keep) [for] {folder_names} [directory]"]
    - &route
      {id: route, header: Path contains, question: "What does the path contain?", question_type: text, ask: never,
       detect: ["(with|contain) [text|word] ({quoted}|{name}) in (path|full path|full name)", "path contain {quoted}"]}
    - &route_pattern
      {id: route_pattern, header: Path matches, question: "Which pattern does the whole path match?", question_type: text,
       ask: never, detect: ["path [name] (match|like) [pattern] {path_pattern}"]}
    - &other_suffix
      id: other_suffix
      header: Name does not end with
      question: Which ending should be left out?
      question_type: text
      ask: never
      detect: ["[name] (not|except) [file|name] suffix {pattern}", "not [with] extension {pattern}"]
    - &other_prefix
      {id: other_prefix, header: Name does not start with, question: "Which beginning should be left out?",
       question_type: text, ask: never, detect: ["[name] (not|except) [file|name] prefix [word] {pattern}"]}
    - &aged
      {id: aged, header: Modified, question: "Modified how many days ago?", question_type: text, ask: never,
       detect: ["[last] modified [exactly] {duration} (ago|back|before)"]}
    - &after
      {id: after, header: Modified since, question: "Modified since which date?", question_type: text, ask: never,
       detect: ["modified since {date}"]}
    - &later
      {id: later, header: Modified after, question: "Modified after which date?", question_type: text, ask: never,
       detect: ["(modified after|newer than) {date}"]}
    - &before
      {id: before, header: Modified before, question: "Modified before which date?", question_type: text, ask: never,
       detect: ["(modified before|older than) {date}"]}
    - &predating
      {id: predating, header: Not newer than, question: "Not newer than which file?", question_type: text, ask: never,
       detect: ["(older than|modified before|not newer than) {file}"]}
    - &caseless
      {id: caseless, header: Letter case, question: "Ignore letter case?", question_type: choice, ask: never,
       choices: [{id: "yes", label: Ignore case}], detect_choices: {"yes": ["caseless [search|manner|mode]"]}}
    - &state
      id: state
      header: Only
      question: Which of these must hold?
      question_type: multi_choice
      ask: never
      choices:
        - {id: empty, label: Empty}
        - {id: filled, label: Not empty}
        - {id: hidden, label: Hidden}
        - {id: visible, label: Not hidden}
        - {id: executable, label: Executable by its owner}
        - {id: readable, label: Readable by everyone}
        - {id: writable, label: Writable by everyone}
        - {id: setuid, label: Set-user-ID}
        - {id: setgid, label: Set-group-ID}
        - {id: setid, label: Set-user-ID or set-group-ID}
        - {id: group_writable, label: Writable by its group}
        - {id: local, label: On the same file system}
        - {id: yesterday, label: Modified yesterday}
        - {id: read_only, label: Read-only}
        - {id: own_writable, label: Writable by its owner}
        - {id: read_today, label: Read today}
        - {id: inert, label: Not executable}
        - {id: groupless, label: Of no known group}
        - {id: sticky, label: Sticky}
        - {id: orphaned, label: Owned by no known user}
        - {id: broken, label: A broken link}
        - {id: spaced, label: Spaces in the name}
        - {id: today, label: Modified today}
      detect_choices:
        empty: [empty, "size [of] (zero|0)"]
        filled: [not empty]
        hidden: [hidden]
        visible: ["(not|except|but|keep|but keep) [for] hidden [file|ones] [and directory]"]
        executable: [executable, execute permission]
        readable: [world readable, readable by (everyone|everybody|others|anyone)]
        writable: [world writable, writable by (everyone|everybody|others|anyone)]
        setuid: ["(suid|setuid) [bit] [set|permission]"]
        setgid: ["(sgid|setgid) [bit] [set|permission]"]
        setid: ["(suid|setuid) or (sgid|setgid) [bit] [set|permission]"]
        group_writable: [group writable, writable by group]
        local: ["(in|on) (current|same) (device|disk|filesystem)"]
        yesterday: [modified yesterday]
        read_only: [read only, readonly, not writable]
        own_writable: [writable by (owner|user)]
        read_today: ["accessed [in] today"]
        inert: [not executable, "not [with] execute permission"]
        groupless: [owned by not group, "not [with] group", not owned to group]
        sticky: ["sticky [set]"]
        orphaned: [orphaned, "not [with] owner", not (owned by|owned to) user, owned by not user]
        broken: [broken (symlink|link)]
        spaced: ["(with|contain) (space|whitespace) in (name|file name)", name (contain|with) (space|whitespace)]
        today: [modified today]
    - &larger
      id: larger
      header: Larger than
      question: Larger than what size?
      question_type: text
      ask: never
      detect: ["[large file] [size] (larger|over|above|more|>) [than] {size} [in size]", "[size] between {size} and"]
    - &smaller
      id: smaller
      header: Smaller than
      question: Smaller than what size?
      question_type: text
      ask: never
      detect: ["[but] [size] (smaller|under|less|<) [than] {size} [in size]", "{upper_size}"]
    - &exact
      {id: exact, header: Size, question: "Exactly what size?", question_type: text, ask: never,
       detect: ["(size|exactly|size exactly) [of] {size} [in size]", "{size} file", "file {size} [in size]"]}
    - &newer
      id: newer
      header: Modified within
      question: Modified within what time, such as 7 days?
      question_type: text
      ask: never
      detect:
        - "[content] [with] [last] modified (in|in last|last|during last|over last|for last) {duration}"
        - "[content] [with] [last] modified [in] less than [in] [last] {duration} [ago]"
        - (newer|younger) than {duration}
        - less than {duration} old
        - file from last {duration}
    - &older
      id: older
      header: Not modified for
      question: Not modified for how long, such as 30 days?
      question_type: text
      ask: never
      detect: &older_than
        - "[old] older than {duration} [old]"
        - (more than|over) {duration} old
        - "[last] modified (more than|over) {duration} (ago|back)"
        - (not|untouched) [with] [modified] (in|for) [last|over|more than] {duration}
    - &accessed
      {id: accessed, header: Read within, question: "Read within what time?", question_type: text, ask: never,
       detect: ["[last] accessed (in|in last|last|during last) {duration}", "accessed [in] less than {duration} [ago]"]}
    - &unread
      id: unread
      header: Not read for
      question: Not read for how long?
      question_type: text
      ask: never
      detect: ["not accessed (in|for) [last|over] {duration}", "[last] accessed (more than|over) {duration} ago"]
    - &read_then
      {id: read_then, header: Read, question: "Read how many days ago?", question_type: text, ask: never,
       detect: ["[last] accessed [exactly] {duration} (ago|back)"]}
    - &touched
      {id: touched, header: Status changed within, question: "Status changed within what time?", question_type: text, ask: never,
       detect: ["[with] [file] status [last] modified (in|in last|last) {duration}",
                "[with] [file] status [last] modified less than {duration} [ago]"]}
    - &inode
      {id: inode, header: Inode, question: "With which inode number?", question_type: text, ask: never,
       detect: ["inode [number] {number}"]}
    - &uid
      {id: uid, header: User ID, question: "Owned by which user ID?", question_type: text, ask: never,
       detect: ["[owned by|owned to] (uid|user id) [of] {number}"]}
    - &since
      {id: since, header: Newer than, question: "Newer than which file?", question_type: text, ask: never,
       detect: ["(newer than|modified newer than|modified after|modified later than|modified more recently than) ({file}|{name}) [by modified time]"]}
    - &owner
      {id: owner, header: Owner, question: "Owned by which user?", question_type: text, ask: never,
       detect: ["(owned by|owned to|owner|of user|of owner) [user] [named] {name} [user]"]}
    - &stranger
      {id: stranger, header: Not owned by, question: "Not owned by which user?", question_type: text, ask: never,
       detect: ["not (owned by|owned to) [user] {name} [user]"]}
    - &group
      {id: group, header: Group, question: "Of which group?", question_type: text, ask: never,
       detect: ["(owned by|owned to|of|with|in) group {name}", "(owned by|owned to) {name} group"]}
    - &mode
      {id: mode, header: Permissions, question: "With exactly which permissions?", question_type: text, ask: never,
       detect: ["[exact] permission [set to|of] {exact_mode}", "{exact_mode} permission"]}
    - &other_mode
      id: other_mode
      header: Permissions other than
      question: Without exactly which permissions?
      question_type: text
      ask: never
      detect: ["not [with] permission [of] {exact_mode}", "not [with] {exact_mode} permission", "permission not {exact_mode}"]
    - &depth
      id: depth
      header: Depth
      question: Look in subfolders too?
      question_type: choice
      ask: never
      choices:
        - {id: all, label: "Yes, at any depth"}
        - {id: top, label: "No, only the top level"}
        - {id: levels, label: To a set depth, requires_details: true, details_prompt: "How many levels?"}
      detect_choices:
        all: [recursive, "(and|including|and in) subdirectory", file in subdirectory]
        top: [hereonly, not (recursive|recursion), "(not|except) [in|descending into|search|search in|go into|goto|including] [into] subdirectory", top level]
        levels: ["[at most|up to|maximum|max] {number} levels [deep]", "(maximum|max) depth [of] {number}"]
    - id: containing
      header: Containing
      question: Containing which text?
      question_type: text
      ask: never
      detect: ["contain [text|word] {quoted}", "contain (text|word) {word}"]
    - id: extent
      header: Search
      question: How far should the search go?
      question_type: multi_choice
      ask: never
      choices: [{id: links, label: Follow symbolic links}, {id: first, label: Stop at the first match}]
      detect_choices:
        links: ["[and] (follow|dereference) (symlink|link)"]
        first: ["[and] (quit|stop) (at|after|on) first [match|one|file]"]
    - id: listing
      header: Listing
      question: How should they be listed?
      question_type: choice
      ask: never
      choices:
        - {id: long, label: With details}
        - {id: sorted, label: Sorted by name}
        - {id: paths, label: With full paths}
        - {id: nul, label: Separated by NUL characters}
      detect_choices:
        long: ["long (list|format|list format) [format]", "(with|in) (size|information)", detailed list]
        sorted: [sorted list, sort by name, sort alphabetically, in alphabetical order]
        nul: ["(null|nul) (separated|delimited|terminated)", null-separated,
              "(separated by|terminated by|with) (null|nul) [character]",
              "(separating|separate|kill) [file] (name|path) [or path] (with|by) (null|nul|zeroes|zeros) [character]"]
        paths: ["(full|absolute) path"]
    - {id: quiet, header: Errors, question: "Hide error messages?", question_type: choice, ask: never,
       choices: [{id: "yes", label: Hidden}],
       detect_choices: {"yes": ["(delete|suppress|hide|silence|except|not) [show] (error|permission denied) [message]"]}}
  glossary:
    pattern: A name with wildcards, where * stands for any characters, as in *.log.
    symbolic link: A small file that points to another path.
    permissions: Who may read, write and run a file, often written as three digits such as 644.
  result:
    explanation: Lists what matches under {{ where or "the current folder" }}.
    parts: &parts
      find: >-
        find {{ (where or ".") | lines | path }}
        {%- if depth == "top" %} -maxdepth 1{% elif depth == "levels" %} -maxdepth {{ depth | number }}{% endif %}
      # For a listing, an exception is about each name by itself.
      others: >-
        {%- if excluded %} ! -{% if caseless %}iname {{ excluded | lines | pattern | join(" ! -iname ") }}
        {%- else %}name {{ excluded | lines | pattern | join(" ! -name ") }}{% endif %}{% endif %}
        {%- if spared %} ! -iname {{ spared | lines | extension | wrap("*.", "") | join(" ! -iname ") }}{% endif %}
        {%- if avoided %} ! -name {{ avoided | lines | entry | pattern | join(" ! -name ") }}
        ! -path {{ avoided | lines | entry | pattern | wrap("*/", "/*") | join(" ! -path ") }}{% endif %}
        {%- if other_suffix %} ! -{% if caseless %}i{% endif %}name {{ "*" ~ other_suffix }}{% endif %}
        {%- if other_prefix %} ! -{% if caseless %}i{% endif %}name {{ (other_prefix ~ "*") | text }}{% endif %}
        {%- if state == "visible" %} ! -name '.*'{% endif %}
      # For a change, it spares a folder with all that is in it, and in any letter case.
      pruned: >-
        {%- if excluded %} -iname {{ excluded | lines | spared | join(" -prune -o -iname ") }} -prune -o{% endif %}
        {%- if spared %} -iname {{ spared | lines | extension | wrap("*.", "") | join(" -prune -o -iname ") }} -prune -o{% endif %}
        {%- if avoided %} -iname {{ avoided | lines | spared | join(" -prune -o -iname ") }} -prune -o{% endif %}
        {%- if other_suffix %} -iname {{ ("*" ~ other_suffix) | spared | join(" -prune -o -iname ") }} -prune -o{% endif %}
        {%- if other_prefix %} -iname {{ (other_prefix ~ "*") | spared | join(" -prune -o -iname ") }} -prune -o{% endif %}
        {%- if state == "visible" %} -name '.*' -prune -o{% endif %}
      # A folder is deleted or moved with all that is in it, so only its name, or its being empty, may select it.
      whole_folders: >-
        {%- if type == "directory" or type == "any" %}
        {%- if aged or after or later or before or predating or newer or older or accessed or unread or since or read_then
        or touched or state == "today" or state == "yesterday" or state == "read_today" %}
        {{- "A folder's own date says nothing of how new its contents are, so they could be lost. Ask for the files of that age instead." | unsupported }}
        {%- elif larger or smaller or exact %}
        {{- "A folder's own size says nothing of how large its contents are, so they could be lost. Ask for the files of that size instead." | unsupported }}
        {%- elif owner or stranger or group or uid or mode or other_mode or state == "orphaned" or state == "groupless" %}
        {{- "A folder's own owner and permissions say nothing of its contents, so they could be lost. Ask for the files instead." | unsupported }}
        {%- elif (excluded or spared or other_suffix or other_prefix or state == "visible" or (avoided and not name))
        and depth != "top" and state != "empty" %}
        {{- "A folder goes with all that is in it, even what you want to keep. Ask for the files, or for the top level only." | unsupported }}
        {%- endif %}{% endif %}
      tests: >-
        {%- if type == "file" %} -type f{% elif type == "directory" %} -type d
        {%- elif type == "link" or state == "broken" %} -type l{% endif %}
        {%- if name %}{% if name | several %} \({% endif %}
        {%- if caseless %} -iname {{ name | lines | pattern | join(" -o -iname ") }}
        {%- else %} -name {{ name | lines | pattern | join(" -o -name ") }}{% endif %}
        {%- if name | several %} \){% endif %}{% endif %}
        {%- if extension %}{% if extension | several %} \({% endif %}
        {%- if caseless %} -iname {{ extension | lines | extension | wrap("*.", "") | join(" -o -iname ") }}
        {%- else %} -name {{ extension | lines | extension | wrap("*.", "") | join(" -o -name ") }}{% endif %}
        {%- if extension | several %} \){% endif %}{% endif %}
        {%- if prefix %} -{% if caseless %}i{% endif %}name {{ (prefix ~ "*") | text }}{% endif %}
        {%- if suffix %} -{% if caseless %}i{% endif %}name {{ "*" ~ suffix }}{% endif %}
        {%- if infix %} -{% if caseless %}i{% endif %}name {{ "*" ~ infix ~ "*" }}{% endif %}
        {%- if route %} -{% if caseless %}i{% endif %}path {{ "*" ~ route ~ "*" }}{% endif %}
        {%- if route_pattern %} -{% if caseless %}i{% endif %}path {{ route_pattern | text }}{% endif %}
        {%- if aged | days %} -mtime {{ aged | days }}{% elif aged %} -mmin {{ aged | minutes }}{% endif %}
        {%- if after %} -newermt {{ after | date }}{% endif %}{% if before %} ! -newermt {{ before | date }}{% endif %}
        {%- if later %} -newermt {{ (later | date) ~ " 23:59:59" }}{% endif %}
        {%- if predating %} ! -newer {{ predating | path }} ! -samefile {{ predating | path }}{% endif %}
        {%- if type == "directory" and (larger or smaller or exact) %}
        {{- "find can only measure a folder's own entry, not what is in it. Ask for the largest folders instead." | unsupported }}
        {%- elif (larger or smaller or exact) and (not type or type == "any") %} ! -type d{% endif %}
        {%- if larger %} -size +{{ larger | size }}{% endif %}
        {%- if smaller %} -size -{{ smaller | bytes }}c{% endif %}
        {%- if exact %} -size {{ exact | bytes }}c{% endif %}
        {%- if newer | days %} -mtime -{{ newer | days }}{% elif newer %} -mmin -{{ newer | minutes }}{% endif %}
        {%- if older %} -mmin +{{ older | minutes }}{% endif %}
        {%- if accessed %} -amin -{{ accessed | minutes }}{% endif %}
        {%- if unread %} -amin +{{ unread | minutes }}{% endif %}
        {%- if read_then | days %} -atime {{ read_then | days }}{% elif read_then %} -amin {{ read_then | minutes }}{% endif %}
        {%- if touched %} -cmin -{{ touched | minutes }}{% endif %}
        {%- if inode %} -inum {{ inode | number }}{% endif %}{% if uid %} -uid {{ uid | number }}{% endif %}
        {%- if since %} -newer {{ since | path }}{% endif %}
        {%- if owner %} -user {{ owner }}{% endif %}
        {%- if stranger %} ! -user {{ stranger }}{% endif %}
        {%- if group %} -group {{ group }}{% endif %}
        {%- if mode %} -perm {{ mode | mode }}{% endif %}
        {%- if other_mode %} ! -perm {{ other_mode | mode }}{% endif %}
        {%- if state == "empty" %} -empty{% endif %}{% if state == "filled" %} ! -empty{% endif %}
        {%- if state == "hidden" %} -name '.?*'{% endif %}
        {%- if state == "executable" %} -perm -u=x{% endif %}{% if state == "readable" %} -perm -o=r{% endif %}
        {%- if state == "writable" %} -perm -o=w{% endif %}{% if state == "setuid" %} -perm -4000{% endif %}
        {%- if state == "setgid" %} -perm -2000{% endif %}{% if state == "sticky" %} -perm -1000{% endif %}
        {%- if state == "orphaned" %} -nouser{% endif %}{% if state == "spaced" %} -name '* *'{% endif %}
        {%- if state == "setid" %} \( -perm -4000 -o -perm -2000 \){% endif %}
        {%- if state == "inert" %} ! -perm -u=x{% endif %}{% if state == "groupless" %} -nogroup{% endif %}
        {%- if state == "broken" %} ! -exec test -e '{}' \;{% endif %}
        {%- if state == "group_writable" %} -perm -g=w{% endif %}{% if state == "local" %} -xdev{% endif %}
        {%- if state == "yesterday" %} -newermt 'yesterday 00:00' ! -newermt 00:00{% endif %}
        {%- if state == "read_only" %} ! -perm -u=w{% endif %}{% if state == "own_writable" %} -perm -u=w{% endif %}
        {%- if state == "read_today" %} -newerat 00:00{% endif %}
        {%- if state == "today" %} -newermt 00:00{% endif %}
      items: >-
        {% if excluded or avoided or spared %}Get-Item -LiteralPath {{ (where or ".") | lines | path }} -Force
        -PipelineVariable top | Get-ChildItem{% else %}Get-ChildItem -LiteralPath {{ (where or ".") | lines | path }}{% endif %} -Force
        {%- if depth == "levels" %} -Depth ({{ depth | number }} - 1){% elif depth != "top" %} -Recurse{% endif %}
        {%- if type == "directory" and (larger or smaller) %}{{ "A folder has no size of its own in PowerShell." | unsupported }}
        {%- elif type == "directory" %} -Directory{% elif type == "link" %} -Attributes ReparsePoint
        {%- elif type == "file" or larger or smaller %} -File{% endif %}
        {%- if name %} | Where-Object { $_.Name -like {{ name | lines | pattern | string | join(" -or $_.Name -like ") }} }{% endif %}
        {%- if extension %} | Where-Object { $_.Name -like
        {{ extension | lines | extension | wrap("*.", "") | join(" -or $_.Name -like ") }} }{% endif %}
        {%- if prefix %} | Where-Object Name -like {{ (prefix ~ "*") | text }}{% endif %}
        {%- if suffix %} | Where-Object Name -like {{ "*" ~ suffix }}{% endif %}
        {%- if infix %} | Where-Object Name -like {{ "*" ~ infix ~ "*" }}{% endif %}
        {%- if excluded or avoided or spared %} | Where-Object { -not ($_.FullName.Substring($top.FullName.Length) -split '[\\/]'
        | Where-Object { {% if excluded %}$_ -like {{ excluded | lines | spared | join(" -or $_ -like ") }}{% endif %}
        {%- if avoided %}{% if excluded %} -or {% endif %}$_ -like {{ avoided | lines | spared | join(" -or $_ -like ") }}{% endif %}
        {%- if spared %}{% if excluded or avoided %} -or {% endif -%}
        $_ -like {{ spared | lines | extension | wrap("*.", "") | join(" -or $_ -like ") }}{% endif %} }) }{% endif %}
        {%- if larger %} | Where-Object Length -gt {{ larger | bytes }}{% endif %}
        {%- if smaller %} | Where-Object Length -lt {{ smaller | bytes }}{% endif %}
        {%- if newer %} | Where-Object LastWriteTime -gt (Get-Date).AddMinutes(-{{ newer | minutes }}){% endif %}
        {%- if older %} | Where-Object LastWriteTime -lt (Get-Date).AddMinutes(-{{ older | minutes }}){% endif %}
    variants:
      # A folder's size is that of all that is in it, which only du knows.
      - shells: &posix [bash, zsh, fish]
        when: {type: [directory]}
        text: >-
          {% include "find" %} -type d{% if larger %} -exec du -sh -t {{ larger | bytes }} '{}' \;{% endif %}
      - shells: *posix
        text: >-
          {% include "find" %}{% if extent == "links" %} -follow{% endif %}{% include "tests" %}{% include "others" %}
          {%- if containing %} -exec grep -qF{% if caseless %}i{% endif %} -e {{ containing | text }} '{}' \; {%- endif %}
          {%- if listing == "long" %} -ls{% elif listing == "nul" %} -print0
          {%- elif listing == "paths" %} -exec realpath -s '{}' +{% elif containing or extent == "first" %} -print{% endif %}
          {%- if extent == "first" %}{% if listing == "paths" %}{{ "find cannot stop early with full paths." | unsupported }}
          {%- endif %} -quit{% endif %}
          {%- if quiet %} 2>/dev/null{% endif %}{% if listing == "sorted" %} | sort{% endif %}
      - {shells: [powershell], text: '{% include "items" %}'}
      - {shells: [cmd], when: {type: [file]}, text: 'dir /s /b /a:-d {{ ((where or ".") ~ "/" ~ (name or "*")) | path }}'}

- slug: locate-file
  title: Find a file whose place you have forgotten
  domain: shell
  examples:
    - (find|where) (file|document)
    - (lost|misplaced|missing|not find|forgot where|not remember where) (file|document)
    - (find|where|lost|missing) (spreadsheet|photo|presentation|config)
  vocabulary: [saved put somewhere went earlier missing lost]
  questions:
    - {id: name, header: Name, question: "What is the file called, or what is part of its name?", question_type: text,
       reason: Files are found by name.}
    - {<<: *where, ask: when_missing, required: false, question: "In which folder, if not your home folder?", detect: []}
  result:
    explanation: Lists files under {{ where or "your home folder" }} whose name contains {{ name }}, in any letter case.
    variants:
      - {shells: *posix, text: 'find {{ (where or "~") | path }} -iname {{ "*" ~ name ~ "*" }}'}
      - shells: [powershell]
        text: Get-ChildItem -LiteralPath {{ (where or "~") | path }} -Recurse | Where-Object Name -like {{ "*" ~ name ~ "*" }}
      - {shells: [cmd], text: 'dir /s /b {{ ((where or "~") ~ "/*" ~ name ~ "*") | path }}'}

- slug: count-files
  title: Count files or folders
  domain: shell
  examples: ["count ({type}|{name}|{extension}) [total]"]
  vocabulary: *words
  questions: &filters
    [*where, *type, *name, *extension, *prefix, *suffix, *infix, *excluded, *spared, *avoided, *route,
     *route_pattern, *other_suffix, *other_prefix, *aged, *after, *later, *before, *predating, *caseless, *state, *larger, *smaller, *exact,
     *newer, *older, *accessed, *unread, *since,
     *read_then, *touched, *inode, *uid, *owner, *stranger, *group, *mode, *other_mode, *depth]
  result:
    explanation: Counts what matches under {{ where or "the current folder" }}.
    parts: *parts
    variants:
      - {shells: *posix, text: '{% include "find" %} -mindepth 1{% include "tests" %}{% include "others" %} | wc -l'}
      - {shells: [powershell], text: '({% include "items" %} | Measure-Object).Count'}

- slug: count-lines-in-files
  title: Count the lines in many files
  domain: shell
  examples: ["count line ({extension}|{where}) [total|code]", "count line {type} ({extension}|{where}|{depth})"]
  vocabulary: *words
  questions: *filters
  result:
    explanation: Prints the total number of lines in the matching files under {{ where or "the current folder" }}.
    parts: *parts
    variants:
      - shells: *posix
        text: >-
          {% include "find" %}{% if type != "file" %} -type f{% endif %}{% include "tests" %}{% include "others" %}
          -exec cat '{}' + | wc -l

- slug: total-size-of-files
  title: Add up the size of matching files
  domain: shell
  examples: ["(total|combined) (size|space) ({extension}|{name}) [used|disk]", "howmuch space {extension} [used|hogging|disk]"]
  vocabulary: *words
  questions: *filters
  result:
    explanation: Prints the disk space that all the matches take together.
    parts: *parts
    variants:
      - shells: *posix
        text: >-
          {% include "find" %} -mindepth 1{% include "tests" %}{% include "others" %}
          {%- if type == "directory" or type == "any" %} -prune{% elif not type %} ! -type d{% endif %}
          -exec du -sk '{}' + | awk '{ sum += $1 } END { printf "%.0f KB in total\n", sum }'

- slug: delete-matching-files
  title: Delete the files that match a description
  domain: shell
  examples:
    - delete ({type}|{extension}|everything)
    - delete ({type}|{extension}|{name}) ({state}|{prefix}|{suffix}|{larger}|{where})
    - delete ({type}|everything|content) {where}
  vocabulary: [tree name match force permanently]
  risk: It permanently deletes every file that matches. They do not go to a recycle bin.
  questions:
    [{<<: *where, ask: when_missing, reason: Matches are deleted from this folder and every folder under it.},
     *type, {<<: *name, ask: when_vague, required: false, reason: "Without one, everything there is deleted."},
     *extension, *prefix, *suffix, *infix, *excluded, *spared, *avoided, *route,
     *route_pattern, *other_suffix, *other_prefix, *aged, *after, *later, *before, *predating, *caseless, *state, *larger, *smaller, *exact,
     *newer, *older, *accessed, *unread, *since,
     *read_then, *touched, *inode, *uid, *owner, *stranger, *group, *mode, *other_mode, *depth]
  result:
    explanation: >-
      Deletes what matches in {{ where | lines }}.
      {%- if type == "file" or (not type and (excluded or spared or avoided or name or extension or older or newer
      or larger or smaller or state)) %} Folders stay.{% endif %}
    parts: *parts
    variants:
      - shells: *posix
        text: >-
          {% include "whole_folders" %}{% include "find" %}
          {%- if name and not (name | wildcards or type or depth) %} -maxdepth 1{% endif %}
          -mindepth 1{% include "pruned" %}{% include "tests" %}
          {%- if (type == "directory" or type == "any") and state != "empty" %}
          {%- if avoided and depth != "top" %}{{ "A deleted folder could hold the one that you want to keep." | unsupported }}{% endif %}
          -prune -exec rm -rf '{}' +
          {%- elif excluded or spared or avoided or other_suffix or other_prefix or state == "visible" %}
          {%- if type == "directory" %} -prune -exec rmdir{% else %}{% if type != "file" %} ! -type d{% endif %} -exec rm -f{% endif %} '{}' +
          {%- elif not type and not (larger or smaller or exact) and ((name or extension or prefix or suffix or infix or route
          or route_pattern or state) or (aged or after or later or before or predating or newer or older or accessed or unread
          or since or read_then or touched) or (owner or stranger or group or uid or mode or other_mode or depth == "top"
          or depth == "levels")) %}
          ! -type d -delete
          {%- else %} -delete{% endif %}
      - shells: [powershell]
        text: >-
          {% if type == "directory" or type == "any" %}{% if newer or older or larger or smaller or excluded or spared or avoided %}
          {{- "A folder goes with all that is in it, whatever its contents are. Ask for the files instead." | unsupported }}{% endif %}
          {%- elif name and not (name | wildcards or type or depth) %}
          {{- "Other files of that name could lie in subfolders. Give the file's whole path." | unsupported }}
          {%- endif %}({% include "items" %})
          {%- if type == "directory" or type == "any" %} | Sort-Object FullName -Descending | Remove-Item -Force -Recurse
          {%- elif type %} | Remove-Item -Force
          {%- elif name or extension or prefix or suffix or infix or newer or older or larger or smaller or excluded or spared
          or avoided or depth == "top" or depth == "levels" %} | Where-Object { -not $_.PSIsContainer -or $_.LinkType } | Remove-Item -Force
          {%- else %} | Sort-Object FullName -Descending | Remove-Item -Force -Recurse{% endif %}

- slug: delete-old-files
  title: Delete old files
  domain: shell
  examples:
    - (delete|clean|clear|prune) (old|older|{age}) (file|{extension}|thing|everything|ones)
    - (delete|clean|clear|prune) {age} (file|{extension}) {where}
    - (delete|clean|clear|prune) (old|older)
    - (delete|clear|prune) (unused|unneeded|unnecessary|unwanted|expired|leftover|aging|ageing|dated) (file|thing|{extension})
    - (delete|clean|clear|prune) file not (accessed|modified|used) [while|ages|long|time|recent]
    - delete file (ago|ages|while) [long|time]
    - (delete|clean|clear|prune) file not (anymore|longer|want|using)
    - (delete|clean|clear|prune|trim|throw) (old|older) (file|ones|thing)
    - (old|ages) file gone
    - (delete|clean|clear|prune) thing not (accessed|used)
    - old (document|log|photo|download) gone
  vocabulary: [tree anymore longer recursive regular permanently unneeded ages many lying piled pile]
  ambiguity: scope_ambiguous
  risk: It permanently deletes every file past that age in the folder and all folders under it.
  questions:
    - {<<: *where, ask: when_missing, reason: Old files are deleted from this folder and every folder under it.}
    - id: age
      header: Older than
      question: How old must a file be?
      question_type: choice
      reason: Age counts from the last time a file was changed.
      choices:
        - {id: month, label: More than 30 days, value: 30 days, aliases: [30 days]}
        - {id: quarter, label: More than 90 days, value: 90 days, aliases: [90 days]}
        - {id: year, label: More than a year, value: 1 year, aliases: [1 year]}
        - {id: other, label: Another age, is_other: true, details_prompt: "How old, such as 14 days?"}
      detect: *older_than
    - *extension
    - {<<: *name, detect: ["{wildcard}"]}
    - *excluded
    - *spared
    - *avoided
  result:
    explanation: Deletes files under {{ where | lines }} by age ({{ age }}). Folders stay.
    variants:
      - shells: *posix
        text: >-
          find {{ where | lines | path }}{% if excluded or spared or avoided %} -mindepth 1{% endif %}
          {%- if excluded %} -iname {{ excluded | lines | spared | join(" -prune -o -iname ") }} -prune -o{% endif %}
          {%- if spared %} -iname {{ spared | lines | extension | wrap("*.", "") | join(" -prune -o -iname ") }} -prune -o{% endif %}
          {%- if avoided %} -iname {{ avoided | lines | spared | join(" -prune -o -iname ") }} -prune -o{% endif %} -type f
          {%- if name %} -name {{ name | text }}{% endif %}
          {%- if extension %} \( -name {{ extension | lines | extension | wrap("*.", "") | join(" -o -name ") }} \){% endif %}
          -mmin +{{ age | minutes }} {% if excluded or spared or avoided %}-exec rm -f '{}' +{% else %}-delete{% endif %}
      - shells: [powershell]
        text: >-
          Get-ChildItem -LiteralPath {{ where | lines | path }} -Force -Recurse -File
          | Where-Object LastWriteTime -lt (Get-Date).AddMinutes(-{{ age | minutes }}) | Remove-Item -Force

- slug: set-permissions-of-many
  title: Set the permissions of every matching file or folder
  domain: shell
  examples: ["(change|set|give|chmod|update) permission ({type}|{extension}) ({where}|{depth})", "chmod {new_mode} {type}"]
  vocabulary: *words
  risk: It changes the permissions of many files at once, and the earlier ones are not recorded.
  questions:
    [{id: new_mode, header: New permissions, question: "Which permissions, such as 644?", question_type: text,
      reason: Every match gets them.,
      detect: ["[permission] to [with] [permission] {mode}", "(set|give|chmod) [permission] {mode} [permission]"]},
     {<<: *where, ask: when_missing}, *type, *name, *extension, *prefix, *suffix, *infix, *excluded, *spared, *avoided, *route,
     *route_pattern, *other_suffix, *other_prefix, *aged, *after, *later, *before, *predating, *caseless, *state,
     *larger, *smaller, *exact, *newer, *older, *accessed, *unread, *since,
     *read_then, *touched, *inode, *uid, *owner, *stranger, *group, *mode,
     *other_mode, *depth]
  result:
    explanation: Sets the permissions of what matches under {{ where }} to {{ new_mode }}.
    parts: *parts
    variants:
      - shells: *posix
        text: >-
          {% include "find" %}
          {%- if excluded or spared or avoided or other_suffix or other_prefix or state == "visible" %} -mindepth 1{% endif %}
          {%- include "pruned" %}{% include "tests" %}{% if type != "file" and type != "directory" %} ! -type l{% endif %}
          -exec chmod {{ new_mode | mode }} '{}' +

- slug: copy-matching-files
  title: Copy every matching file into one folder
  domain: shell
  examples: ["copy {extension}", "find copy {type} {destination}", "copy {type} ({larger}|{newer}|{older})"]
  vocabulary: *words
  questions: &gathering
    [{id: destination, header: To, question: "Into which folder?", question_type: text,
      reason: The matches all go there., detect: ["(to|into) {folder}"]},
     *where, *type, *name, *extension, *prefix, *suffix, *infix, *excluded, *spared, *avoided, *route,
     *route_pattern, *other_suffix, *other_prefix, *aged, *after, *later, *before, *predating, *caseless, *state, *larger, *smaller, *exact,
     *newer, *older, *accessed, *unread, *since,
     *read_then, *touched, *inode, *uid, *owner, *stranger, *group, *mode, *other_mode, *depth]
  result:
    explanation: Copies what matches under {{ where or "the current folder" }}, asking before it replaces a file.
    parts: *parts
    variants:
      - shells: *posix
        text: >-
          {% include "whole_folders" %}mkdir -p {{ destination | path }} && {% include "find" %} -mindepth 1
          -samefile {{ destination | path }} -prune -o{% include "pruned" %}{% include "tests" %}
          {%- if not type %} ! -type d{% endif %} -prune -exec cp -Ri '{}' {{ destination | path }} \;

- slug: move-matching-files
  title: Move every matching file into one folder
  domain: shell
  examples: ["move {extension}", "find move {type} {destination}", "move {type} ({larger}|{newer}|{older})"]
  vocabulary: *words
  risk: It takes every match out of its folder, and where each one was is not recorded.
  questions: *gathering
  result:
    explanation: Moves what matches under {{ where or "the current folder" }}, asking before it replaces a file.
    parts: *parts
    variants:
      - shells: *posix
        text: >-
          {% include "whole_folders" %}mkdir -p {{ destination | path }} && {% include "find" %} -mindepth 1
          -samefile {{ destination | path }} -prune -o{% include "pruned" %}{% include "tests" %}
          {%- if not type %} ! -type d{% endif %} -prune -exec mv -i '{}' {{ destination | path }} \;

- slug: largest-files
  title: List the largest files
  domain: shell
  examples:
    - (largest|large) (file|{extension}) [size]
    - file (used|hogging|using) (most space|space) [disk]
    - (largest|large) ones
  vocabulary: [top tree recursive regular sort human format]
  questions:
    - *where
    - &how_many
      {id: count, header: How many, question: "How many should be listed?", question_type: text, ask: never,
       detect: ["top {number}", "{number} (largest|newest|last modified|recent)", "(largest|newest|last) {number}"]}
    - *extension
  result:
    explanation: Lists the {{ count or "10" }} largest files under {{ where or "the current folder" }}, with their sizes.
    variants:
      - shells: *posix
        text: >-
          find {{ (where or ".") | lines | path }} -type f
          {%- if extension %} \( -name {{ extension | lines | extension | wrap("*.", "") | join(" -o -name ") }} \){% endif %}
          -exec du -h '{}' + | sort -rh | head -n {{ (count or "10") | number }}
      - shells: [powershell]
        text: >-
          Get-ChildItem -LiteralPath {{ (where or ".") | lines | path }} -Recurse -File
          | Sort-Object Length -Descending | Select-Object -First {{ (count or "10") | number }} FullName, Length

- slug: newest-files
  title: List the most recently changed files
  domain: shell
  examples: ["(newest|recent|last modified) file [modified]"]
  vocabulary: [top tree recursive regular]
  questions: [*where, *how_many]
  result:
    explanation: Lists the {{ count or "10" }} files changed last under {{ where or "the current folder" }}. It needs GNU find.
    variants:
      - shells: *posix
        text: >-
          find {{ (where or ".") | lines | path }} -type f -printf '%T+ %p\n' | sort -r | head -n {{ (count or "10") | number }}
      - shells: [powershell]
        text: >-
          Get-ChildItem -LiteralPath {{ (where or ".") | lines | path }} -Recurse -File
          | Sort-Object LastWriteTime -Descending | Select-Object -First {{ (count or "10") | number }}

- slug: duplicate-files
  title: Find files with the same contents
  domain: shell
  examples: ["(duplicate|identical) file [content]", "(find|list) duplicate"]
  questions: [*where]
  result:
    explanation: Lists groups of identical files under {{ where or "the current folder" }}. It needs GNU uniq.
    variants:
      - shells: *posix
        text: find {{ (where or ".") | lines | path }} -type f -exec sha256sum '{}' + | sort | uniq -w 64 --all-repeated=separate

- slug: search-text
  title: Search files for some text
  domain: shell
  examples:
    - look file (word|text)
    - grep
    - (find|grep) (text|word|pattern|thing|something|something in file|in file|in file content)
    - (find|grep|show|list) {text} (file|line|{where}|{extension}|{files}|{options})
    - (find|grep|show|list) {text} (file|line|{extension}) ({where}|{extension}|{files}|{options})
    - (file|{extension}) contain
    - (find|list|show) (file|{extension}|line) contain {text}
    - (file|{extension}|line) contain {text}
    - (find|grep) (for|occurrence) {text}
    - (find|where) (occurrence|reference|function|code) [used|defined]
    - "{files} contain {text}"
    - grep {text}
    - (file|line) with (text|line|word)
  vocabulary: [tree regular occurrence instance match content appear code source file line place]
  questions:
    - id: text
      header: Text
      question: What text are you looking for?
      question_type: text
      reason: It is matched exactly, not as a regular expression.
      detect:
        - (contain|grep|occurrence of|instance of|mention of) [for] [text|word] ({quoted}|{name})
        - "[for] (text|word) [caseless] ({quoted}|{name})"
        - word {word}
        - for [caseless] pattern {search_term}
        - (line|lines) (with|matching) ({quoted}|{name}|{number})
        - (for|find) {search_term}
        - for {name} caseless
        - grep recursive for {name}
        - for {final_name}
        - with {number} in
    - {<<: *where, detect: ["(in|under|from|find|through) {folders}", "{place}"]}
    - {id: files, header: Files, question: "In which files?", question_type: text, ask: never,
       detect: ["(in|of|from|find|grep) {exact_files}", "{sure_file} contain"]}
    - {<<: *extension, detect: ["{extensions} file", "in {extensions}"]}
    - id: options
      header: Options
      question: Which of these should apply?
      question_type: multi_choice
      ask: never
      choices:
        - {id: caseless, label: Ignore letter case}
        - {id: names, label: List only the files' names}
        - {id: recursive, label: Look in subfolders}
        - {id: word, label: Whole words only}
        - {id: numbers, label: Show line numbers}
        - {id: inverted, label: Lines that do not match}
      detect_choices:
        caseless: [caseless]
        names: ["(find|list|show|what) [name of] [regular] file", file name]
        recursive: [recursive, (and|including) subdirectory]
        word: [whole word]
        numbers: [line number]
        inverted: [line not]
  result:
    explanation: Searches {{ files or where or "the current folder" }} for the exact text.
    variants:
      - shells: *posix
        text: >-
          {% if extension and not files %}find {{ (where or ".") | lines | path }} -type f
          \( -name {{ extension | lines | extension | wrap("*.", "") | join(" -o -name ") }} \) -exec {% endif -%}
          {% if files | ending(".gz") %}z{% endif -%}
          grep -{% if extension and not files %}H{% elif where or not files or options == "recursive" %}r{% endif %}
          {%- if options == "names" %}l{% else %}n{% endif %}{% if options == "caseless" %}i{% endif %}
          {%- if options == "word" %}w{% endif %}{% if options == "inverted" %}v{% endif %}F
          {%- if extension and files %} --include={{ extension | lines | extension | wrap("*.", "") | join(" --include=") }}{% endif %}
          -e {{ text | text }}
          {%- if files %} {{ files | lines | glob }}{% endif %}
          {%- if extension and not files %} '{}' +{% elif where or not files %} {{ (where or ".") | lines | path }}{% endif %}
      - shells: [powershell]
        text: >-
          Get-ChildItem -LiteralPath {{ (files or where or ".") | lines | path }}{% if files and where %}, {{ where | lines | path }}{% endif %}
          {%- if where or not files %} -Recurse{% endif %} -File
          {%- if extension %} | Where-Object { $_.Name -like
          {{ extension | lines | extension | wrap("*.", "") | join(" -or $_.Name -like ") }} }{% endif %}
          | Select-String{% if options != "caseless" %} -CaseSensitive{% endif %}
          {%- if options == "inverted" %} -NotMatch{% endif %}
          {%- if options == "word" %} -Pattern ('\b' + [regex]::Escape({{ text | string }}) + '\b')
          {%- else %} -SimpleMatch -Pattern {{ text | text }}{% endif %}
          {%- if options == "names" %} -List | Select-Object Path{% endif %}
