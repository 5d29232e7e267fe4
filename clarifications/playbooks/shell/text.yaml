- slug: show-file
  title: Show a file's contents
  domain: shell
  examples: ["(show|read|cat|concatenate) {file} [content|text]", "(show|read) content file", "(read|cat|open) file", cat, "content {file}", "{numbered} {file}", "show content {file}"]
  questions:
    - &file
      {id: file, header: File, question: "Which file?", question_type: text, reason: It is what the command reads.,
       detect: ["{exact_files}"]}
    - {id: numbered, header: Line numbers, question: "Number the lines?", question_type: choice, ask: never,
       choices: [{id: "yes", label: Numbered}], detect_choices: {"yes": ["[add] line number", numbered line, number line, "add line number to line"]}}
  result:
    explanation: Prints {{ file | lines }}.
    variants:
      - {shells: &posix [bash, zsh, fish], text: "cat{% if numbered %} -n{% endif %} {{ file | lines | path }}"}
      - {shells: [powershell], text: "Get-Content -LiteralPath {{ file | lines | path }}"}
      - {shells: [cmd], text: "type {{ file | lines | path }}"}

- slug: page-file
  title: Read a file a page at a time
  domain: shell
  examples: ["(page|scroll|paginate|browse) {file} [content|time|interactively]"]
  questions: [{<<: *file, detect: ["{file}"]}]
  result:
    explanation: Shows {{ file }} a screen at a time. Press q to leave.
    variants: [{shells: *posix, text: "less {{ file | path }}"}, {shells: [powershell, cmd], text: "more {{ file | path }}"}]

- slug: number-sequence
  title: Print a sequence of numbers
  domain: shell
  examples: ["(numbers|sequence|integers) {first} {last} [create]"]
  questions:
    - {id: first, header: From, question: "From which number?", question_type: text, detect: ["from {number}"]}
    - {id: last, header: To, question: "Up to which number?", question_type: text, detect: ["(to|through) {number}"]}
  result:
    explanation: Prints the numbers from {{ first }} to {{ last }}, one to a line.
    variants:
      - {shells: *posix, text: "seq {{ first | number }} {{ last | number }}"}
      - {shells: [powershell], text: "{{ first | number }}..{{ last | number }}"}

- slug: first-lines
  title: Show the first lines of a file
  domain: shell
  examples: ["(first|top) (line|{count}) [file]", "(head|beginning|start) (file|{file})"]
  questions:
    - &one_file {<<: *file, detect: ["{file}"]}
    - &count
      {id: count, header: Lines, question: "How many lines?", question_type: text, ask: never,
       detect: ["{number} line", "{single_line}"]}
  result:
    explanation: Prints the first {{ count or "10" }} lines of {{ file }}.
    variants:
      - {shells: *posix, text: 'head -n {{ (count or "10") | number }} {{ file | path }}'}
      - {shells: [powershell], text: 'Get-Content -LiteralPath {{ file | path }} -TotalCount {{ (count or "10") | number }}'}

- slug: last-lines
  title: Show the last lines of a file
  domain: shell
  examples: ["(last|bottom|tail) (line|{count}) [file]", "(tail|end) (file|{file})"]
  questions: [*one_file, *count]
  result:
    explanation: Prints the last {{ count or "10" }} lines of {{ file }}.
    variants:
      - {shells: *posix, text: 'tail -n {{ (count or "10") | number }} {{ file | path }}'}
      - {shells: [powershell], text: 'Get-Content -LiteralPath {{ file | path }} -Tail {{ (count or "10") | number }}'}

- slug: follow-log
  title: Watch a log as it grows
  domain: shell
  examples:
    - (peek|look|read) log
    - (follow|watch|monitor|stream) (log|file|{file})
    - (tail|show|check) log
    - (tail|show) {file} (live|realtime|real time|continuously|appended)
  vocabulary: [live real time realtime continuously grows new line data written updates change]
  questions: [{<<: *one_file, question: "Which log file?"}]
  result:
    explanation: Prints new lines of {{ file }} as they are written. Press Ctrl+C to stop.
    variants:
      - {shells: *posix, text: "tail -f {{ file | path }}"}
      - {shells: [powershell], text: "Get-Content -LiteralPath {{ file | path }} -Tail 10 -Wait"}

- slug: show-line
  title: Show one line, or a range of lines
  domain: shell
  examples: ["show {line} [file]"]
  questions:
    - *one_file
    - {id: line, header: Line, question: "Which line?", question_type: text, detect: ["line [number] {number}"]}
    - {id: last, header: Up to line, question: "Up to which line?", question_type: text, ask: never,
       detect: ["(to|through) {number}"]}
  result:
    explanation: Prints that part of {{ file }}.
    variants:
      - {shells: *posix, text: "sed -n {{ line | number }}{% if last %},{{ last | number }}{% endif %}p {{ file | path }}"}

- slug: count-in-file
  title: Count the lines, words or characters in a file
  domain: shell
  examples: ["count {unit} [file|total]", "count {unit} ({file}|file)"]
  questions:
    - *file
    - id: unit
      header: Count
      question: What should be counted?
      question_type: choice
      choices: [{id: lines, label: Lines}, {id: words, label: Words}, {id: characters, label: Characters}]
      detect: ["{choice}"]
  result:
    explanation: "Counts in {{ file | lines }}: {{ unit }}."
    variants:
      - shells: *posix
        text: wc -{% if unit == "lines" %}l{% elif unit == "words" %}w{% else %}m{% endif %} {{ file | lines | path }}
      - shells: [powershell]
        text: >-
          Get-Content -LiteralPath {{ file | lines | path }} | Measure-Object
          {%- if unit == "words" %} -Word{% elif unit == "characters" %} -Character{% endif %}

- slug: count-matches
  title: Count the lines that contain some text
  domain: shell
  examples: ["count line contain [file|text]", "count line {text} [contain]"]
  questions:
    - {id: text, header: Text, question: "Which text?", question_type: text, reason: It is matched exactly.,
       detect: ["(contain|with|matching) [text|word] ({quoted}|{name})"]}
    - *one_file
  result:
    explanation: Counts the lines of {{ file }} that contain the text.
    variants:
      - {shells: *posix, text: "grep -cF -e {{ text | text }} {{ file | path }}"}

- slug: count-occurrences
  title: Count how often some text occurs
  domain: shell
  examples: ["count (occurrence|times) (text|word|{text}) [file|appear|occur]", "count (occurrence|times) {text} {file}"]
  questions:
    - {id: text, header: Text, question: "Which text?", question_type: text, reason: It is matched exactly.,
       detect: ["(occurrence of|times) [text|word] ({quoted}|{name})"]}
    - *one_file
  result:
    explanation: Counts every occurrence in {{ file }}.
    variants: [{shells: *posix, text: "grep -oF -e {{ text | text }} {{ file | path }} | wc -l"}]

- slug: sort-lines
  title: Sort the lines of a file
  domain: shell
  examples: ["sort (line|file|{file}) [content|alphabetically|alphabetical|order|ascending]", sort]
  questions:
    - *one_file
    - id: order
      header: Order
      question: How should they be sorted?
      question_type: multi_choice
      ask: never
      choices:
        - {id: numeric, label: Numerically, aliases: [numeric]}
        - {id: reverse, label: In reverse, aliases: [reverse, descending]}
        - {id: unique, label: Without repeats}
      detect: ["{choice}"]
      detect_choices: {unique: [unique, "(delete|not) duplicate"]}
  result:
    explanation: Prints {{ file }} sorted. The file itself is unchanged.
    variants:
      - shells: *posix
        text: >-
          sort{% if order == "numeric" %} -n{% endif %}{% if order == "reverse" %} -r{% endif %}
          {%- if order == "unique" %} -u{% endif %} {{ file | path }}
      - {shells: [powershell], text: "Get-Content -LiteralPath {{ file | path }} | Sort-Object"}
      - {shells: [cmd], text: "sort {{ file | path }}"}

- slug: unique-lines
  title: Show a file without repeated lines
  domain: shell
  examples: ["(unique|delete duplicate|not duplicate) line [file]", "(deduplicate|dedupe) [file|line]"]
  questions: [*one_file]
  result:
    explanation: Prints each line of {{ file }} once, in order. The file itself is unchanged.
    variants:
      - {shells: *posix, text: "awk '!seen[$0]++' < {{ file | path }}"}
      - {shells: [powershell], text: "Get-Content -LiteralPath {{ file | path }} | Select-Object -Unique"}

- slug: line-frequencies
  title: Count how often each line occurs
  domain: shell
  examples: ["(count occurrence|frequency|most common|most frequent|count duplicate) line [file]"]
  questions: [*one_file]
  result:
    explanation: Prints each line of {{ file }} with its count, commonest first.
    variants: [{shells: *posix, text: "sort {{ file | path }} | uniq -c | sort -rn"}]

- slug: without-blank-lines
  title: Show a file without blank lines
  domain: shell
  examples: ["(delete|strip|not|except) empty line [file]"]
  questions: [*one_file]
  result:
    explanation: Prints {{ file }} without its blank lines. The file itself is unchanged.
    variants:
      - {shells: *posix, text: "grep -v '^[[:space:]]*$' {{ file | path }}"}
      - {shells: [powershell], text: "Get-Content -LiteralPath {{ file | path }} | Where-Object { $_.Trim() }"}

- slug: reverse-lines
  title: Show a file's lines in reverse order
  domain: shell
  examples: ["(reverse|backwards) (line|{file}) [order|file|content]"]
  questions: [*one_file]
  result:
    explanation: Prints {{ file }} from its last line to its first.
    variants: [{shells: *posix, text: "tac {{ file | path }}"}]

- slug: replace-text
  title: Replace text in a file
  domain: shell
  examples: ["replace (text|word|file|{old}|find) [occurrence|instance|another]", "replace {old} {new}"]
  questions:
    - {id: old, header: Replace, question: "Which text should be replaced?", question_type: text,
       reason: It is matched exactly., detect: ["replace [occurrence of|instance of] [text|word] ({quoted}|{name})"]}
    - {id: new, header: With, question: "What should replace it?", question_type: text, reason: Every occurrence changes.,
       detect: ["(with|by) ({quoted}|{name})"]}
    - {<<: *one_file, detect: ["in {file}"]}
  result:
    explanation: Replaces every occurrence in {{ file }}, and keeps the original as {{ file }}.bak.
    variants:
      - shells: *posix
        text: sed -i.bak {{ "s/" ~ (old | sed_pattern) ~ "/" ~ (new | sed_replacement) ~ "/g" }} {{ file | path }}

- slug: show-column
  title: Show one column of a file
  domain: shell
  examples: ["(show|extract|cut) (column|field|{column}) [file]"]
  questions:
    - *one_file
    - {id: column, header: Column, question: "Which column, counting from 1?", question_type: text,
       reason: Only this column is printed., detect: ["(column|field) {number}", "{ordinal} (column|field)"]}
    - id: separator
      header: Separator
      question: What separates the columns?
      question_type: choice
      reason: Commas inside quotes are not treated specially.
      choices: [{id: comma, label: Commas}, {id: tab, label: Tabs}, {id: space, label: Spaces}]
      detect: ["{choice} (separated|delimited)"]
      detect_choices: {comma: [csv, comma-separated], tab: [tsv, tab-separated]}
  result:
    explanation: Prints column {{ column }} of {{ file }}.
    variants:
      - {shells: *posix, when: {separator: [space]}, text: "awk -v n={{ column | number }} '{print $n}' < {{ file | path }}"}
      - {shells: *posix, text: 'cut{% if separator == "comma" %} -d ,{% endif %} -f {{ column | number }} {{ file | path }}'}

- slug: split-file
  title: Split a file into pieces by lines
  domain: shell
  examples: ["split (file|{file}) [piece|chunk|part|per|smaller|large]"]
  questions:
    - *one_file
    - {<<: *count, ask: when_missing, question: "How many lines in each piece?", reason: The last piece may be shorter.}
  result:
    explanation: Writes the pieces beside {{ file }}, with .part-aa, .part-ab and so on after its name.
    variants: [{shells: *posix, text: 'split -l {{ count | number }} {{ file | path }} {{ (file ~ ".part-") | path }}'}]

- slug: pretty-json
  title: Pretty-print a JSON file
  domain: shell
  examples: ["(pretty|prettify|pretty-print|format|indent|beautify) json [file]", "(prettify|pretty-print|beautify) {file}"]
  questions: [*one_file]
  result:
    explanation: Prints {{ file }} as indented JSON.
    variants:
      - {shells: *posix, text: "python3 -m json.tool {{ file | path }}"}
      - {shells: [powershell], text: "Get-Content -Raw -LiteralPath {{ file | path }} | ConvertFrom-Json | ConvertTo-Json -Depth 99"}

- slug: hex-dump
  title: Show a file's bytes in hexadecimal
  domain: shell
  examples: ["(hex|hexadecimal|hexdump) (file|{file}) [bytes|content]"]
  questions: [*one_file]
  result:
    explanation: Prints the bytes of {{ file }}, with their offsets.
    variants:
      - {shells: *posix, text: "od -A x -t x1 {{ file | path }}"}
      - {shells: [powershell], text: "Format-Hex -LiteralPath {{ file | path }}"}

- slug: base64
  title: Encode or decode a file as Base64
  domain: shell
  examples: ["base64 ({direction}|{file}) [file|content|convert]"]
  questions:
    - *one_file
    - {id: direction, header: Direction, question: "Encode or decode?", question_type: choice, detect: ["{choice}"],
       choices: [{id: encode, label: Encode}, {id: decode, label: Decode}]}
  result:
    explanation: Prints the result. {{ file }} itself is unchanged.
    variants: [{shells: *posix, text: 'base64{% if direction == "decode" %} -d{% endif %} < {{ file | path }}'}]

- slug: join-lines
  title: Show a file without its line breaks
  domain: shell
  examples: ["(delete|strip) (newline|line break) [character|file]"]
  questions: [*one_file]
  result:
    explanation: Prints {{ file }} as one line. The file itself is unchanged.
    variants: [{shells: *posix, text: "tr -d '\\n' < {{ file | path }}"}]

- slug: common-lines
  title: Show the lines that two files share
  domain: shell
  examples: ["(common|shared) line {first} {second} [file|two]", "(common|shared) line two file"]
  questions:
    - {<<: *file, id: first, header: First, question: "Which is the first file?", detect: ["(in|of|between|to) {file}"]}
    - {<<: *file, id: second, header: Second, question: "Which is the second?", detect: ["and {file}"]}
  result:
    explanation: Prints the lines of {{ second }} that are also in {{ first }}.
    variants: [{shells: *posix, text: "grep -Fxf {{ first | path }} {{ second | path }}"}]

- slug: shuffle-lines
  title: Show a file's lines in random order
  domain: shell
  examples: ["(shuffle|random order) (line|{file}) [file]"]
  questions: [*one_file]
  result:
    explanation: Prints the lines of {{ file }} shuffled. The file itself is unchanged.
    variants: [{shells: *posix, text: "shuf {{ file | path }}"}]
