- slug: show-file
  title: Show a file's contents
  domain: shell
  examples:
    - (show|read|cat|concatenate) {file} [content|text]
    - (show|read) content file
    - (read|cat|open) file
    - cat
    - content {file}
    - "{numbered} {file}"
    - show content {file}
    - "{file} say"
    - what {file} contain
    - (show|read|cat) file {file}
  questions:
    - &file
      {id: file, header: File, question: "Which file?", question_type: text, reason: It is what the command reads.,
       detect: ["file {exact_files}", "{exact_files}"]}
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
    - {id: first, header: From, question: "From which number?", question_type: text, detect: ["(from|numbers) {number}"]}
    - {id: last, header: To, question: "Up to which number?", question_type: text, detect: ["(to|through) {number}"]}
  result:
    explanation: Prints the numbers from {{ first }} to {{ last }}, one to a line.
    variants:
      - {shells: *posix, text: "seq {{ first | number }} {{ last | number }}"}
      - {shells: [powershell], text: "({{ first | number }})..({{ last | number }})"}

- slug: first-lines
  title: Show the first lines of a file
  domain: shell
  examples:
    - (first|top) (line|{count}) [file]
    - (head|beginning|start) (file|{file})
    - (header|heading) (line|{count}) {file}
    - opening {count}
  vocabulary: [log logfile]
  questions:
    - &one_file {<<: *file, detect: ["{file}"]}
    - &count
      {id: count, header: Lines, question: "How many lines?", question_type: text, ask: never,
       detect: ["{number} (line|entries)", "{single_line}"]}
  result:
    explanation: Prints the first {{ count or "10" }} lines of {{ file }}.
    variants:
      - {shells: *posix, text: 'head -n {{ (count or "10") | number }} {{ file | path }}'}
      - {shells: [powershell], text: 'Get-Content -LiteralPath {{ file | path }} -TotalCount {{ (count or "10") | number }}'}

- slug: last-lines
  title: Show the last lines of a file
  domain: shell
  examples: ["(last|bottom|tail) (line|{count}) [file]", "(tail|end) (file|{file})"]
  vocabulary: [log logfile]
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
    - (show|tail) new line (file|log|{file}) (keep|come|live|arrive|appear)
    - (show|read|open|watch|follow|tail|monitor) logfile
    - log say
  vocabulary: [live real time realtime continuously grows new line data written updates change keep entries arrive appear added happen output tail logfile whatever]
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
  vocabulary: [long]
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
  examples: ["count line contain [file|text]", "count line {text} [contain]", "count {text} line {file}"]
  questions:
    - {id: text, header: Text, question: "Which text?", question_type: text, reason: It is matched exactly.,
       detect: ["(contain|with|matching) [text|word] ({quoted}|{name}|{number})", "count {name} line"]}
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
  examples:
    - sort (line|file|{file}) [content|alphabetically|alphabetical|order|ascending]
    - sort
    - (alphabetize|alphabetise) (line|file|{file})
    - (line|{file}) (alphabetical|a-z) order [put|arrange]
    - sort {order} {file}
  vocabulary: [a-z put arrange]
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
      detect_choices:
        unique: [unique, "(delete|not) duplicate"]
        reverse: ["(highest|largest|high) (first|to lowest|to smallest|to low)", z-a]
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
  examples:
    - (unique|delete duplicate|not duplicate) line [file]
    - (deduplicate|dedupe) [file|line]
    - (unique|not duplicate) {file} [line|entries|values]
    - duplicate (collapsed|deleted) {file}
  questions: [*one_file]
  result:
    explanation: Prints each line of {{ file }} once, in order. The file itself is unchanged.
    variants:
      - {shells: *posix, text: "awk '!seen[$0]++' < {{ file | path }}"}
      - {shells: [powershell], text: "Get-Content -LiteralPath {{ file | path }} | Select-Object -Unique"}

- slug: line-frequencies
  title: Count how often each line occurs
  domain: shell
  examples:
    - (count occurrence|frequency|most common|most frequent|count duplicate) line [file]
    - (count|how) often line [file|occurs|appears]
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
  examples:
    - replace (text|word|file|{old}|find) [occurrence|instance|another]
    - replace {old} {new}
    - swap {old} {new}
    - change (text|word) (config|file)
    - replace config
    - swap (text|word)
  vocabulary: [everywhere]
  questions:
    - {id: old, header: Replace, question: "Which text should be replaced?", question_type: text,
       reason: It is matched exactly., detect: ["(replace|swap) [occurrence of|instance of] [text|word] ({quoted}|{name})"]}
    - {id: new, header: With, question: "What should replace it?", question_type: text, reason: Every occurrence changes.,
       detect: ["(with|by|for) ({quoted}|{name})"]}
    - {<<: *one_file, detect: ["in {file}"]}
  result:
    explanation: Replaces every occurrence in {{ file }}, and keeps the original as {{ file }}.bak. It does nothing if that name is taken.
    variants:
      - shells: *posix
        text: test ! -e {{ (file ~ ".bak") | path }} && sed -i.bak {{ "s/" ~ (old | sed_pattern) ~ "/" ~ (new | sed_replacement) ~ "/g" }} {{ file | path }}

- slug: show-column
  title: Show one column of a file
  domain: shell
  examples: ["(show|extract|cut) (column|field|{column}) [file]", "(pull|grab|pick) (column|{column})"]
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
    explanation: Writes the pieces beside {{ file }}, with .part-aa, .part-ab and so on after its name. It does nothing if the first exists.
    variants: [{shells: *posix, text: 'test ! -e {{ (file ~ ".part-aa") | path }} && split -l {{ count | number }} {{ file | path }} {{ (file ~ ".part-") | path }}'}]

- slug: pretty-json
  title: Pretty-print a JSON file
  domain: shell
  examples:
    - (pretty|prettify|pretty-print|format|indent|beautify) json [file]
    - (prettify|pretty-print|beautify) {file}
    - (pretty|indented|format|formatted) {file} [json|nicely|readable]
  questions: [{<<: *one_file, detect: ["{json_file}"]}]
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

- slug: append-line
  title: Add a line to the end of a file
  domain: shell
  examples: ["append (line|text|{text}) [file|end]", "add (line|text|{text}) (end|bottom) (file|{file})", "add line {text} {file}"]
  questions:
    - {id: text, header: Text, question: "What should the line say?", question_type: text, reason: It is taken literally.,
       detect: ["(append|add|line|text) {quoted}", "(line|text|word) {name}"]}
    - {<<: *one_file, detect: ["(to|of) {file}"]}
  result:
    explanation: Adds the line to the end of {{ file }}.
    variants:
      - {shells: *posix, text: "printf '%s\\n' {{ text | text }} >> {{ file | path }}"}
      - {shells: [powershell], text: "Add-Content -LiteralPath {{ file | path }} -Value {{ text | string }}"}

- slug: change-case
  title: Show a file in upper or lower case
  domain: shell
  examples: ["{case} (file|text|{file}) [convert|change|make|turn|content]"]
  vocabulary: [version screen]
  questions:
    - *one_file
    - {id: case, header: Case, question: "Upper or lower case?", question_type: choice, detect: ["{choice}"],
       choices: [{id: upper, label: Upper case, aliases: [uppercase, capitals]}, {id: lower, label: Lower case, aliases: [lowercase]}]}
  result:
    explanation: Prints {{ file }} converted. The file itself is unchanged.
    variants:
      - {shells: *posix, when: {case: [upper]}, text: "tr '[:lower:]' '[:upper:]' < {{ file | path }}"}
      - {shells: *posix, when: {case: [lower]}, text: "tr '[:upper:]' '[:lower:]' < {{ file | path }}"}

- slug: without-matching-lines
  title: Show the lines that lack some text
  domain: shell
  examples: ["{text} {file} line"]
  questions:
    - {id: text, header: Text, question: "Lines with which text should be left out?", question_type: text,
       reason: It is matched exactly.,
       detect: ["(not|except) [line] (contain|with|matching) [text|word] ({quoted}|{name}|{number})", "(not|except) {name} line"]}
    - *one_file
  result:
    explanation: Prints the lines of {{ file }} that do not contain the text.
    variants:
      - {shells: *posix, text: "grep -vF -e {{ text | text }} {{ file | path }}"}
      - {shells: [powershell], text: "Select-String -LiteralPath {{ file | path }} -NotMatch -SimpleMatch -Pattern {{ text | string }}"}

- slug: json-field
  title: Show one field of a JSON file
  domain: shell
  examples: ["{field} {file} [extract|read|pull|value]"]
  questions:
    - {<<: *one_file, detect: ["{json_file}"]}
    - {id: field, header: Field, question: "Which field?", question_type: text, reason: It must be at the top level.,
       detect: ["{word} (field|key|property)"]}
  result:
    explanation: Prints {{ field }} from {{ file }}. On Unix, jq may need installing.
    variants:
      - {shells: *posix, text: "jq -r --arg field {{ field | text }} '.[$field]' {{ file | path }}"}
      - {shells: [powershell], text: "Get-Content -Raw -LiteralPath {{ file | path }} | ConvertFrom-Json | Select-Object -ExpandProperty {{ field | string }}"}

- slug: show-compressed-file
  title: Read a gzipped file without unpacking it
  domain: shell
  examples: ["(read|show|cat) {file} not extract [content]", zcat]
  questions: [{<<: *one_file, detect: ["{gzip_file}"]}]
  result:
    explanation: Prints what is in {{ file }}.
    variants: [{shells: *posix, text: "gzip -dc {{ file | path }}"}]

- slug: show-csv-column
  title: Show one column of a CSV file
  domain: shell
  examples: ["(show|extract|cut|grab) {column} {file} [comma-separated|csv]", "(column|field) {column} {file}"]
  questions:
    - {<<: *one_file, detect: ["{csv_file}"]}
    - {id: column, header: Column, question: "Which column, counting from 1?", question_type: text,
       detect: ["(column|field) {number}", "{ordinal} [comma-separated] (column|field)"]}
  result:
    explanation: Prints column {{ column }} of {{ file }}. A comma inside quotes also counts as a separator.
    variants: [{shells: *posix, text: "cut -d , -f {{ column | number }} {{ file | path }}"}]

- slug: repeated-lines
  title: Show the lines that occur more than once
  domain: shell
  examples: ["(show|list|find|what) duplicate line {file}"]
  questions: [*one_file]
  result:
    explanation: Prints each repeated line of {{ file }} once.
    variants: [{shells: *posix, text: "sort {{ file | path }} | uniq -d"}]
