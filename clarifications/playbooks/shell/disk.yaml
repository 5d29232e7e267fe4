- slug: clean-up-disk
  title: Clean up a disk
  description: Finds what is worth removing. It deletes nothing itself.
  domain: shell
  examples:
    - (clean|freeup) (disk|space|machine|filesystem|file|directory|junk|thing|{where}|{kind})
    - (clean|freeup|clear) disk space
    - (freeup|clean)
    - (disk|space|junk|clutter|cruft) [much]
    - (free|save|gain|recover|reduce|clear|create|make|lower|cut|win|regain|open|want) (space|disk space|more space)
    - (reduce|lower|cut) disk used
    - (free|clear|manage|optimize|optimise) disk full
    - (manage|optimize|optimise|fix|deal|handle) (disk|space|disk space|full disk)
    - (disk|machine|filesystem|{where}) (full|cluttered|messy|mess|clogged|crammed|stuffed|hogging|bloated|maxed|crowded)
    - (low|out|short|not|more|enough|ran) (space|disk) [run|left|free]
    - (low|out|short|not|more|enough|ran) disk space
    - (run|running|ran|from) (from|low) (space|disk)
    - (run|running|ran|from) (from|low) disk space
    - nospace [disk|machine|filesystem]
    - (disk|{where}) (packed|overflowing|bursting)
    - nospace device
    - (clear|freeup) (disk|gigs|gigabytes)
    - junk off (disk|machine)
    - clean disk used
  vocabulary: [hard keeps says warning running disk space full completely tight unnecessary unneeded useless unwanted junk clutter cruft hog c d fix]
  ambiguity: action_ambiguous
  questions:
    - id: kind
      header: What
      question: What kind of clean-up?
      question_type: choice
      reason: Each kind needs a different command.
      choices:
        - {id: large_files, label: Large files, description: Files over 100 MB.}
        - {id: old_files, label: Old files, description: Files unchanged for a year.}
        - {id: temporary_files, label: Temporary files, description: "Names ending in .tmp, .bak or ~.", aliases: [temp files]}
        - {id: caches, label: Caches, description: Folders that programs can rebuild.}
        - {id: overview, label: See what takes the space, description: The largest folders first.}
      detect: ["{choice}"]
    - id: where
      header: Where
      question: Where should it look?
      question_type: choice
      reason: A whole disk takes longer, and includes files that the system needs.
      choices:
        - {id: home, label: Home folder, value: "~"}
        - {id: current, label: Current folder, value: "."}
        - {id: downloads, label: Downloads, value: ~/Downloads}
        - {id: system, label: Whole system, value: /}
        - {id: other, label: Another folder, is_other: true, details_prompt: "Which folder?"}
      detect: ["(in|under|from|clean) {path}", "{place}"]
  glossary:
    cache: Copies that a program keeps to work faster, and can make again.
    home folder: The folder that holds your own files, written ~.
  result:
    explanation: Lists candidates for you to look over. It deletes nothing.
    variants:
      - {shells: &posix [bash, zsh, fish], when: {kind: [large_files]}, text: "find {{ where | path }} -type f -size +100M"}
      - {shells: *posix, when: {kind: [old_files]}, text: "find {{ where | path }} -type f -mmin +525600"}
      - shells: *posix
        when: {kind: [temporary_files]}
        text: find {{ where | path }} -type f \( -name '*.tmp' -o -name '*.bak' -o -name '*~' \)
      - {shells: *posix, when: {kind: [caches]}, text: "find {{ where | path }} -type d -iname '*cache*' -prune -exec du -sh '{}' +"}
      - {shells: *posix, when: {kind: [overview]}, text: "du -h -d 1 {{ where | path }} | sort -rh | head -n 20"}
      - shells: [powershell]
        when: {kind: [large_files, old_files, temporary_files, caches]}
        text: >-
          Get-ChildItem -LiteralPath {{ where | path }} -Recurse
          {% if kind == "large_files" %}-File | Where-Object Length -gt 100MB
          {%- elif kind == "old_files" %}-File | Where-Object LastWriteTime -lt (Get-Date).AddDays(-365)
          {%- elif kind == "caches" %}-Directory | Where-Object Name -like '*cache*'
          {%- else %}-File | Where-Object Name -match '\.tmp$|\.bak$|~$'{% endif %}

- slug: free-space
  title: Show free disk space
  domain: shell
  examples:
    - (disk|filesystem) (space|used|free) [mounted|human|format|size|total|amount]
    - (disk|filesystem) space (used|free|available)
    - (free|available|howmuch|check|show) space
    - (free|available|howmuch) space (disk|left)
    - howmuch (disk|filesystem) [free]
    - howfull (disk|filesystem)
    - df
    - (disk|filesystem) (used|space) per filesystem
    - (list|show) disk size
    - (free|used|available) space (everywhere|filesystem)
  vocabulary: [human units everywhere per]
  questions:
    - {id: where, header: Path, question: "For the disk that holds which path?", question_type: text, ask: never,
       detect: ["(free|space|filesystem) (on|in|for) {literal_path}"]}
  result:
    explanation: Shows the size, used and free space of each file system.
    variants:
      - {shells: *posix, text: "df -h{% if where %} {{ where | path }}{% endif %}"}
      - {shells: [powershell], text: Get-PSDrive -PSProvider FileSystem}

- slug: free-inodes
  title: Show inode usage
  domain: shell
  examples: ["inode (used|free) [filesystem|disk]", "inode [run|running|left]"]
  result:
    explanation: Shows how many more files each file system can hold.
    variants: [{shells: *posix, text: df -i}]

- slug: folder-size
  title: Show the size of a file or folder
  domain: shell
  examples:
    - size ({path}|directory|file) [total|human|format|disk]
    - (disk|space) used ({path}|directory) [total|human|format|form]
    - disk space used ({path}|directory)
    - howmuch space ({path}|directory) [using|hogging]
    - howmuch (space|disk space) {path} (using|hogging|used)
    - du
  vocabulary: [summary total]
  questions:
    - {id: path, header: Path, question: "Which file or folder?", question_type: text,
       reason: A folder's size includes all that is under it., detect: ["{path}"]}
  result:
    explanation: Prints the disk space that {{ path }} takes.
    variants:
      - {shells: *posix, text: "du -sh {{ path | path }}"}
      - shells: [powershell]
        text: Get-ChildItem -LiteralPath {{ path | path }} -Force -Recurse -File | Measure-Object Length -Sum

- slug: largest-folders
  title: List folders by size
  domain: shell
  examples:
    - (largest|large) (directory|subdirectory) [size|top]
    - (size|disk used|space used) subdirectory [sort]
    - (size|disk used|space used) subdirectory {where}
    - (directory|subdirectory) (sort size|by size|most space) [used|using|disk|hogging]
    - what (used|using|hogging) most (space|disk)
    - hogging (space|disk|disk space) [most]
    - hogging (disk space|space) {where}
    - what used disk space most
    - (size|used|space) (breakdown|break|per-folder|per directory|by directory) [disk|directory|size]
    - size subdirectory largest first [sort]
    - sort (directory|subdirectory) size {where}
  vocabulary: [ones]
  questions:
    - {id: where, header: Where, question: "In which folder?", question_type: text, ask: never,
       detect: ["(in|under|of) {folder}", "{place}"]}
    - {id: count, header: How many, question: "How many should be listed?", question_type: text, ask: never,
       detect: ["top {number}", "{number} largest"]}
  result:
    explanation: Lists the folders in {{ where or "the current folder" }}, largest first, after their total.
    variants:
      - shells: *posix
        text: du -h -d 1 {{ (where or ".") | path }} | sort -rh{% if count %} | sed 1d | head -n {{ count | number }}{% endif %}

- slug: list-disks
  title: List disks and partitions
  domain: shell
  examples: ["(list|show) (disk|block device) [attached|connected]", lsblk]
  result:
    explanation: Lists each disk with its partitions. On macOS, use diskutil list.
    variants: [{shells: *posix, text: lsblk}, {shells: [powershell], text: Get-Disk}]

- slug: mount-device
  title: Mount a device
  domain: shell
  examples: ["mount {device} [filesystem|device|disk]", "mount (disk|device|usb|stick|filesystem) [external]"]
  questions:
    - {id: device, header: Device, question: "Which device?", question_type: text, reason: lsblk lists them.,
       detect: ["mount [device] {path}"]}
    - {id: where, header: At, question: "At which folder?", question_type: text, reason: It must already exist.,
       detect: ["(on|at|to|into) {folder}"]}
  result:
    explanation: Makes {{ device }} appear at {{ where }}. It usually needs sudo.
    variants: [{shells: *posix, text: "mount {{ device | path }} {{ where | path }}"}]

- slug: list-mounts
  title: List mounted file systems
  domain: shell
  examples: ["(list|show|what) mounted [filesystem|disk|point|device]", "(list|show|what) mounted (filesystem|disk)"]
  result:
    explanation: Lists what is mounted, where, and with which options.
    variants: [{shells: *posix, text: mount}, {shells: [powershell], text: Get-Volume}, {shells: [cmd], text: mountvol}]

- slug: unmount-device
  title: Unmount a device
  domain: shell
  examples: ["(unmount|umount) [filesystem|device|disk]"]
  questions:
    - {id: where, header: Mounted at, question: "Which device or mount point?", question_type: text,
       reason: findmnt lists them., detect: ["(unmount|umount|at) [device] {path}"]}
  result:
    explanation: Detaches {{ where }}, unless it is in use. It usually needs sudo.
    variants: [{shells: [bash, zsh, fish], text: "umount {{ where | path }}"}]
