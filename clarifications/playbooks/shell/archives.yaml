- slug: create-archive
  title: Pack files into an archive
  domain: shell
  examples:
    - (compress|zip|tar|archive) (file|directory|thing|project|{source}) [together|single|smaller|project]
    - (create|make) (archive|{format}) [compressed|file]
    - (create|make|compress) {format} {source}
    - (create|make) {format} directory [project]
    - make (file|directory) smaller
    - (compress|zip)
    - (put|add|create|make) {source} {name}
    - tar gzip (directory|{source})
    - tar.gz {source}
  vocabulary: [gzip]
  questions:
    - id: source
      header: Pack
      question: Which file or folder?
      question_type: text
      reason: A folder is packed with all that is in it.
      detect: ["(compress|zip|tar|tar.gz|gzip|archive|of|from|contain|put) [up] {paths}"]
    - {id: name, header: Archive, question: "What should the archive be called?", question_type: text, ask: never,
       detect: ["(into|in|to|as|named|create|make) [compressed] [tar|zip] {archive}"]}
    - id: format
      header: Format
      question: Which format?
      question_type: choice
      ask: never
      choices: [{id: tar, label: tar.gz}, {id: zip, label: zip}]
      detect_choices: {tar: ["(tar|tar.gz|.tar.gz|tgz)"], zip: [zip]}
  result:
    explanation: Packs {{ source | lines }} into one compressed archive. It does nothing if that archive already exists.
    variants:
      - shells: &posix [bash, zsh, fish]
        text: >-
          {% if format == "zip" or name | ending(".zip") %}test ! -e {{ (name or "archive.zip") | path }} &&
          zip -r {{ (name or "archive.zip") | path }}
          {%- else %}test ! -e {{ (name or "archive.tar.gz") | path }} &&
          tar -c{% if not name or name | ending("gz") %}z{% elif not name | ending(".tar") %}a{% endif %}f
          {{ (name or "archive.tar.gz") | path }}{% endif %} {{ source | lines | glob }}
      - shells: [powershell]
        text: >-
          {% if source | wildcards %}{{ "PowerShell does not expand wildcards for an archive." | unsupported }}
          {%- elif format != "zip" and not name | ending(".zip") -%}
          if (-not (Test-Path -LiteralPath {{ (name or "archive.tar.gz") | path }})) {
          tar -caf {{ (name or "archive.tar.gz") | path }} {{ source | lines | path | join(" ") }} }
          {%- elif source | several -%}
          {{ "Compress-Archive leaves out hidden files. Zip one folder, or ask for a tar.gz." | unsupported }}
          {%- else %}if (Test-Path -LiteralPath {{ source | path }} -PathType Container) {
          Add-Type -AssemblyName System.IO.Compression.FileSystem;
          [IO.Compression.ZipFile]::CreateFromDirectory((Convert-Path -LiteralPath {{ source | path }}),
          [IO.Path]::Combine($PWD, (Write-Output {{ (name or "archive.zip") | path }})), 'Optimal', $true) }
          else { Compress-Archive -LiteralPath {{ source | path }} -DestinationPath {{ (name or "archive.zip") | path }} }{% endif %}

- slug: extract-archive
  title: Unpack an archive
  domain: shell
  examples:
    - (extract|unzip|untar|gunzip|open) (archive|zip|tar|tar.gz|compressed|{archive}) [file|content]
    - (unzip|untar|gunzip|extract)
  vocabulary: [everything]
  questions:
    - &archive
      {id: archive, header: Archive, question: "Which archive?", question_type: text,
       reason: Its extension decides which program opens it., detect: ["{archive}"]}
    - {id: where, header: Into, question: "Into which folder?", question_type: text, ask: never,
       detect: ["(to|into|in) {folder}"]}
  result:
    explanation: Unpacks {{ archive }} into {{ where or "the current folder" }}, keeping files that are already there.
    variants:
      - shells: *posix
        text: >-
          {% if archive | ending(".zip") %}unzip -n {{ archive | path }}{% if where %} -d {{ where | path }}{% endif %}
          {%- elif archive | ending(".gz") and not archive | ending(".tar.gz") and not where %}gzip -dk {{ archive | path }}
          {%- else %}{% if where %}mkdir -p {{ where | path }} && {% endif %}tar -xkf {{ archive | path }}{% if where %} -C {{ where | path }}{% endif %}{% endif %}
      - shells: [powershell]
        text: >-
          {% if archive | ending(".zip") %}Expand-Archive -LiteralPath {{ archive | path }} -DestinationPath
          {%- else %}tar -xkf {{ archive | path }} -C{% endif %} {{ (where or ".") | path }}

- slug: list-archive
  title: List what is in an archive
  domain: shell
  examples:
    - (list|show|what) (content|file|in) (archive|zip|tar|{archive}) [not extract]
    - list {archive} (content|file)
    - what file {archive} contain
  questions: [*archive]
  result:
    explanation: Lists the files in {{ archive }} without unpacking it.
    variants:
      - {shells: *posix, text: '{% if archive | ending(".zip") %}unzip -l{% else %}tar -tf{% endif %} {{ archive | path }}'}
      - {shells: [powershell, cmd], text: "tar -tf {{ archive | path }}"}

- slug: gzip-file
  title: Compress one file with gzip
  domain: shell
  examples: ["gzip [compress|file]", "compress gzip {file}"]
  vocabulary: [but keep original]
  questions:
    - {id: file, header: File, question: "Which file?", question_type: text, reason: The original is kept., detect: ["{file}"]}
  result:
    explanation: Writes {{ file }}.gz and keeps the original.
    variants: [{shells: *posix, text: "gzip -k {{ file | path }}"}]
