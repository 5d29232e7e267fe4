- slug: list-processes
  title: List running processes
  domain: shell
  examples:
    - (list|show|what) (process|running) [running|program|task|full]
    - running (process|program)
    - ps
    - (list|show) process
  vocabulary: [pid id information]
  questions:
    - {id: user, header: User, question: "Of which user?", question_type: text, ask: never,
       detect: ["(of|for|by|owned by|owned to) user {name}", "owned by {name}"]}
  result:
    explanation: Lists the processes with their IDs.
    variants:
      - {shells: &posix [bash, zsh, fish], text: "ps {% if user %}-f -u {{ user }}{% else %}aux{% endif %}"}
      - {shells: [powershell], text: Get-Process}
      - {shells: [cmd], text: tasklist}

- slug: find-process
  title: Find a process by name
  domain: shell
  examples:
    - find (process|pid) [id|running]
    - (process|pid|running) {name} [id|name]
    - check running [program]
    - process id {name}
  questions:
    - id: name
      header: Name
      question: What is the program called?
      question_type: text
      reason: Any process whose command line contains it is listed.
      detect: ["(named|matching|pid of|pid for|id of|id for|if|whether) {name}", "{name} (process|running)"]
  result:
    explanation: Lists the processes that match {{ name }}, with their IDs.
    variants:
      - {shells: *posix, text: "pgrep -fl {{ name }}"}
      - {shells: [powershell], text: 'Get-Process -Name {{ "*" ~ name ~ "*" }}'}
      - {shells: [cmd], text: 'tasklist | findstr /i /l {{ name }}'}

- slug: busiest-processes
  title: Show which processes use the most CPU or memory
  domain: shell
  examples:
    - (process|program) {resource} [most|top|hogging|used|using|sort|highest|hungry|high]
    - (process|program) (most|top|used|using|sort) {resource}
    - hogging {resource}
    - (most|top|highest) {resource} (used|using)
    - (machine|everything|server) (slow|sluggish|laggy|crawling|lagging|freezing|hot) [running|why|feels|keeps]
    - wrong (machine|server)
    - (slowing|speed|hogging) (machine|resources)
    - (top|largest|worst) {resource} (hogging|users|consumers)
  vocabulary: [largest per responsible take]
  ambiguity: action_ambiguous
  questions:
    - {id: resource, header: Resource, question: "Look at CPU or memory?", question_type: choice,
       reason: A slow machine is usually short of one of them., detect: ["{choice}"],
       choices: [{id: cpu, label: CPU}, {id: memory, label: Memory}]}
    - {id: count, header: How many, question: "How many should be listed?", question_type: text, ask: never,
       detect: ["top {number}", "{number} (process|most)"]}
  result:
    explanation: Lists the {{ count or "10" }} processes that use the most {{ resource }}.
    variants:
      - shells: *posix
        text: ps aux | sort -rn -k {% if resource == "cpu" %}3{% else %}4{% endif %} | head -n {{ (count or "10") | number }}
      - shells: [powershell]
        text: >-
          Get-Process | Sort-Object {% if resource == "cpu" %}CPU{% else %}WorkingSet{% endif %} -Descending
          | Select-Object -First {{ (count or "10") | number }}

- slug: process-tree
  title: Show processes as a tree
  domain: shell
  examples: ["(process tree|pstree) [running|id|pid]"]
  result:
    explanation: Shows which process started which, with their IDs.
    variants: [{shells: *posix, text: pstree -p}]

- slug: monitor-system
  title: Watch CPU and memory use live
  domain: shell
  examples:
    - cpu (used|load)
    - (monitor|watch) (cpu|machine|process|performance) [used|live|real time|memory]
    - live (cpu|memory|process) [cpu|memory|used]
  result:
    explanation: Shows the load and the busiest processes, updating until you press q.
    variants: [{shells: *posix, text: top}]

- slug: kill-process
  title: Stop a process
  domain: shell
  examples:
    - (kill|stop|end|quit|close) (process|program|{process}) [frozen|stuck|hung|hanging|running|instance|unresponsive]
    - (program|process) (frozen|stuck|hung|hanging|unresponsive|not responding)
    - kill
    - (kill|stop|end|quit|close) task [frozen|stuck|hung]
    - something (frozen|stuck|hung|hanging) [end|stop|kill]
  risk: It ends the process at once, and anything it has not saved is lost.
  questions:
    - id: process
      header: Process
      question: What is the process's name or ID?
      question_type: text
      reason: With a name, every process of that name is stopped.
      detect: ["(process|pid|id) {number}", "kill {number}", "(named|kill|kill process|instance of) {name}", "{name} process"]
  result:
    explanation: Asks {{ process }} to exit.
    variants:
      - {shells: *posix, text: "{% if process | digits %}kill{% else %}pkill -x{% endif %} {{ process }}"}
      - {shells: [powershell], text: "Stop-Process {% if process | digits %}-Id{% else %}-Name{% endif %} {{ process }}"}
      - {shells: [cmd], text: "taskkill {% if process | digits %}/pid{% else %}/im{% endif %} {{ process }}"}

- slug: kill-by-port
  title: Stop whatever is listening on a port
  domain: shell
  examples: ["(kill|stop|freeup) (port|{port}) [process|program|whatever|running|listening|used|server]"]
  risk: It ends the process on that port, and anything it has not saved is lost.
  questions:
    - {id: port, header: Port, question: "Which port?", question_type: text, reason: It identifies the process.,
       detect: ["port {number}"]}
  result:
    explanation: Asks the process that listens on TCP port {{ port }} to exit.
    variants:
      - {shells: *posix, text: "lsof -t -iTCP:{{ port | number }} -sTCP:LISTEN | xargs kill"}
      - shells: [powershell]
        text: Stop-Process -Id (Get-NetTCPConnection -State Listen -LocalPort {{ port | number }}).OwningProcess

- slug: background-jobs
  title: List this shell's background jobs
  domain: shell
  examples: ["(list|show) (jobs|background process) [background|running]"]
  vocabulary: [shell session terminal]
  result:
    explanation: Lists the jobs started from this shell.
    variants: [{shells: *posix, text: jobs}, {shells: [powershell], text: Get-Job}]

- slug: service-status
  title: Check a service
  domain: shell
  examples: ["(status|check) (service|daemon) [running]", "status {service}", "service running {service}"]
  vocabulary: [systemd unit]
  questions:
    - &service
      {id: service, header: Service, question: "Which service?", question_type: text, reason: "Give its name, such as nginx.",
       detect: ["{name} service", "(service|status of) {name}"]}
  result:
    explanation: Shows whether {{ service }} is running.
    variants:
      - {shells: *posix, text: "systemctl status {{ service }}"}
      - {shells: [powershell], text: "Get-Service -Name {{ service }}"}
      - {shells: [cmd], text: "sc query {{ service }}"}

- slug: list-services
  title: List services
  domain: shell
  examples: ["(list|show|what) running services", "list services"]
  result:
    explanation: Lists the services that are running.
    variants:
      - {shells: *posix, text: systemctl list-units --type=service --state=running}
      - {shells: [powershell], text: Get-Service | Where-Object Status -eq Running}

- slug: restart-service
  title: Restart a service
  domain: shell
  examples: ["(restart|bounce) (service|daemon|{service})"]
  questions: [*service]
  result:
    explanation: Stops {{ service }} and starts it again. It is unavailable meanwhile.
    variants:
      - {shells: *posix, text: "sudo systemctl restart {{ service }}"}
      - {shells: [powershell], text: "Restart-Service -Name {{ service }}"}

- slug: scheduled-jobs
  title: List scheduled jobs
  domain: shell
  examples: ["(list|show|what) (cron|crontab|cronjobs|scheduled) [job|task|entry]", "(list|show) cron job"]
  vocabulary: [current user]
  result:
    explanation: Lists the jobs that are scheduled for you.
    variants:
      - {shells: *posix, text: crontab -l}
      - {shells: [powershell], text: Get-ScheduledTask}
      - {shells: [cmd], text: schtasks /query}

- slug: repeat-command
  title: Run a command again and again
  domain: shell
  examples: ["(run|execute|repeat|watch) {command} ({seconds}|second|repeatedly|periodically)", "run command (repeatedly|periodically)"]
  questions:
    - {id: command, header: Command, question: "Which command?", question_type: text,
       reason: Its latest output fills the screen., detect: ["{quoted}"]}
    - {id: seconds, header: Seconds, question: "How many seconds between runs?", question_type: text,
       reason: It waits this long each time., detect: ["{interval}"]}
  result:
    explanation: Runs the command every {{ seconds }} s. Press Ctrl+C to stop.
    variants: [{shells: *posix, text: "watch -n {{ seconds | number }} {{ command }}"}]

- slug: sleep
  title: Wait for some seconds
  domain: shell
  examples: ["(sleep|wait|pause) {seconds}"]
  questions:
    - {id: seconds, header: Seconds, question: "How many seconds?", question_type: text, detect: ["{number} seconds"]}
  result:
    explanation: Does nothing for {{ seconds }} seconds.
    variants:
      - {shells: *posix, text: "sleep {{ seconds | number }}"}
      - {shells: [powershell], text: "Start-Sleep -Seconds {{ seconds | number }}"}
      - {shells: [cmd], text: "timeout /t {{ seconds | number }}"}

- slug: foreground-job
  title: Bring a job to the foreground
  domain: shell
  examples: ["foreground (job|process) [bring|resume|current|last|background|put|move]"]
  result:
    explanation: Resumes the most recent job in this terminal.
    variants: [{shells: *posix, text: fg}]

- slug: schedule-job
  title: Run a command on a schedule
  domain: shell
  examples:
    - (schedule|create|add|new) (cron|cronjob|crontab) [job|entry]
    - (run|execute) (script|job|command|thing) (regularly|periodically|automatically|nightly|daily|schedule)
    - schedule (job|task|script|command)
  questions:
    - {id: command, header: Command, question: "Which command?", question_type: text,
       reason: "Give full paths, since cron has a short PATH.", detect: ["{quoted}"]}
    - id: when
      header: When
      question: How often?
      question_type: choice
      reason: Each runs at the start of its hour, day, week or month.
      choices:
        - {id: hourly, label: Hourly, value: "@hourly"}
        - {id: daily, label: Daily, value: "@daily", aliases: [nightly]}
        - {id: weekly, label: Weekly, value: "@weekly"}
        - {id: monthly, label: Monthly, value: "@monthly"}
      detect: ["{choice}"]
  result:
    explanation: Adds the command to your crontab and keeps what is there. In a crontab, a % must be written \%.
    variants:
      - {shells: [bash, zsh], text: "(crontab -l; printf '%s %s\\n' {{ when }} {{ command | text }}) | crontab -"}

- slug: service-log
  title: Show a service's log
  domain: shell
  examples: ["(journal|journalctl) [log|entries|line|systemd|unit|service]", "(service|unit) log {service} [systemd]"]
  questions:
    - {<<: *service, detect: ["{name} (service|unit)", "(for|of|from) {name}"]}
    - {id: count, header: Lines, question: "How many lines?", question_type: text, ask: never, detect: ["last {number}"]}
  result:
    explanation: Shows what {{ service }} has logged.
    variants: [{shells: *posix, text: "journalctl -u {{ service }}{% if count %} -n {{ count | number }}{% endif %}"}]

- slug: open-files
  title: List the files that a process has open
  domain: shell
  examples: ["file (open|accessed) (process|{process})"]
  questions:
    - {id: process, header: Process, question: "What is the process's ID?", question_type: text,
       reason: pgrep finds it from the name., detect: ["(pid|process|process id) {number}"]}
  result:
    explanation: Lists the files and sockets that process {{ process }} has open.
    variants: [{shells: *posix, text: "lsof -p {{ process | number }}"}]
