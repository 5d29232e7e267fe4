- slug: connect-to-server
  title: Connect to a server
  domain: shell
  examples:
    - (connect|connection|access|reach) (server|machine|host|remote|{address}) [open|establish|start|session|shell|other]
    - (connect|{protocol}) {address}
    - "{protocol} [server|machine|host|connect|connection|session|open|remote]"
    - (shell|session|terminal|console|prompt) (server|remote) [open|start]
    - (talk|attach|hook|link|jump|goto|enter|open|work) server
    - remote (connection|access|connect) [create|open|start|establish]
    - connect [remotely]
    - (connect|connection) (production|prod|staging|dev)
  vocabulary: [production prod staging dev work cloud remote other another office company web database backend build test new over]
  questions:
    - &address
      id: address
      header: Address
      question: What is the server's address?
      question_type: text
      reason: "Give a host name or IP address, such as example.com."
      detect: ["[server|host] {host}", "(server|host|ssh to|ssh into) ({quoted}|{name})"]
    - id: protocol
      header: Protocol
      question: Which protocol?
      question_type: choice
      reason: Each needs a different program.
      choices:
        - {id: ssh, label: SSH, description: A command line on the server.}
        - {id: sftp, label: SFTP, description: Transfer files securely.}
        - {id: ftp, label: FTP, description: "Transfer files, unencrypted."}
        - {id: telnet, label: Telnet, description: "A raw, unencrypted connection."}
      detect: ["[over] {choice}"]
      detect_choices: {ssh: [ssh]}
    - {id: user, header: User, question: "As which user, if not your own name?", question_type: text, required: false,
       detect: ["(as|as user|user|username) {name}"]}
    - &port {id: port, header: Port, question: "Which port?", question_type: text, ask: never, detect: ["port {number}"]}
  glossary:
    protocol: The set of rules that two computers use to talk.
    SSH: Secure Shell, an encrypted command line on another computer.
    SFTP: File transfer over SSH.
  result:
    explanation: Opens a connection to {{ address }} by {{ protocol }}.
    variants:
      - shells: &every [bash, zsh, fish, powershell, cmd]
        when: {protocol: [ssh, sftp]}
        text: >-
          {% if protocol == "ssh" %}ssh{% if port %} -p {{ port | number }}{% endif %}
          {%- else %}sftp{% if port %} -P {{ port | number }}{% endif %}{% endif %}
          {% if user %}{{ (user ~ "@" ~ address) | host }}{% else %}{{ address | host }}{% endif %}
      - shells: *every
        when: {protocol: [ftp, telnet]}
        text: >-
          {% if protocol == "ftp" %}ftp {% if user %}{{ (user ~ "@" ~ address) | host }}{% else %}{{ address | host }}{% endif %}
          {%- else %}telnet{% if user %} -l {{ user }}{% endif %} {{ address | host }}{% endif %}
          {%- if port %} {{ port | number }}{% endif %}

- slug: run-on-server
  title: Run a command on a server
  domain: shell
  examples: ["(run|execute) ({address}|server) [ssh|over|remotely]", "(run|execute) {command} {address}"]
  questions:
    - {id: command, header: Command, question: "Which command?", question_type: text,
       reason: The server's own shell runs it., detect: ["(run|execute) [command] {quoted}"]}
    - {<<: *address, detect: ["(on|into|to) [server|host] ({host}|{quoted})", "(server|host) {name}"]}
    - {id: user, header: User, question: "As which user?", question_type: text, ask: never, detect: ["as [user] {name}"]}
  result:
    explanation: Runs the command on {{ address }} over SSH.
    variants:
      - {shells: *every, text: "ssh{% if user %} -l {{ user }}{% endif %} {{ address | host }} {{ command }}"}

- slug: copy-to-server
  title: Copy a file to a server
  domain: shell
  examples:
    - (copy|upload|send|transfer|put) (server|{destination}) [file|directory|ssh|over|recursive]
    - (scp|upload|transfer) file
    - (scp|upload)
    - (send|transfer) (other|another) machine
    - copy file (other|another) machine
  questions:
    - {id: source, header: File, question: "Which file or folder?", question_type: text,
       reason: It is read from this machine., detect: ["(copy|upload|send|transfer|scp) {path}"]}
    - {id: destination, header: To, question: "To where, written as user@host:path?", question_type: text,
       reason: A file of the same name there is replaced., detect: ["to [server] {remote}"]}
  result:
    explanation: Copies {{ source }} over SSH. A file of the same name there is replaced.
    variants: [{shells: [bash, zsh, fish, powershell], text: "scp -r {{ source | path }} {{ destination | remote }}"}]

- slug: ping
  title: Check whether a host is reachable
  domain: shell
  examples:
    - ping [host|server|send]
    - reach {address} [test]
    - (reachable|responding|online|running|down|up) ({address}|host|server|site|website) [test]
    - (latency|ping) {address} [time|test|answers|responds|replies|latency]
  questions:
    - {<<: *address, question: "Which host?", detect: ["{host}", "ping ({quoted}|{name})"]}
    - {id: count, header: Times, question: "How many times?", question_type: text, ask: never,
       detect: ["{number} (times|packets|requests|pings)"]}
  result:
    explanation: Sends {{ count or "4" }} packets to {{ address }} and reports the replies.
    variants:
      - {shells: &posix [bash, zsh, fish], text: 'ping -c {{ (count or "4") | number }} {{ address | host }}'}
      - {shells: [powershell], text: 'Test-Connection -Count {{ (count or "4") | number }} {{ address | host }}'}
      - {shells: [cmd], text: 'ping -n {{ (count or "4") | number }} {{ address | host }}'}

- slug: diagnose-network
  title: Check a network connection
  domain: shell
  examples:
    - (network|internet|wifi) (off|flaky|weird|odd|working|acting)
    - (check|test|troubleshoot|diagnose|debug|fix|wrong) (network|internet|connection|wifi)
    - (network|internet|connection|wifi) (slow|broken|dropping|drops|unstable|cutting|flaky|problem|issue|not work|down|acting|trouble) [seems|wrong]
  ambiguity: action_ambiguous
  questions:
    - id: check
      header: Check
      question: What should be checked?
      question_type: choice
      reason: Each check finds a different kind of fault.
      choices:
        - {id: reach, label: Whether a host answers}
        - {id: dns, label: Whether its name resolves}
        - {id: route, label: Where the route to it slows or stops}
    - {<<: *address, question: "Which host do you have trouble reaching?", detect: ["{host}"]}
  result:
    explanation: Checks the connection to {{ address }}.
    variants:
      - {shells: *every, when: {check: [dns]}, text: "nslookup {{ address | host }}"}
      - {shells: *posix, text: '{% if check == "reach" %}ping -c 4{% else %}traceroute{% endif %} {{ address | host }}'}
      - {shells: [powershell, cmd], text: '{% if check == "reach" %}ping{% else %}tracert{% endif %} {{ address | host }}'}

- slug: trace-route
  title: Trace the route to a host
  domain: shell
  examples: ["(traceroute|tracert|trace route|trace path|hops) [network|packets|host]", "(path|route) packets [take]"]
  vocabulary: [between]
  questions: [&host {<<: *address, question: "Which host or domain?", detect: ["{host}"]}]
  result:
    explanation: Lists each router on the way to {{ address }}.
    variants:
      - {shells: *posix, text: "traceroute {{ address | host }}"}
      - {shells: [powershell, cmd], text: "tracert {{ address | host }}"}

- slug: dns-lookup
  title: Look up a name in DNS
  domain: shell
  examples:
    - (dns|nslookup|dig) [record|domain|query|name]
    - (ip|resolve|{record}) {address} [domain|host]
    - record {address}
  vocabulary: [hostname]
  questions:
    - *host
    - {id: record, header: Record, question: "Which kind of record?", question_type: choice, ask: never,
       choices: [{id: mx, label: MX}, {id: ns, label: NS}, {id: txt, label: TXT}, {id: cname, label: CNAME},
                 {id: soa, label: SOA}, {id: aaaa, label: AAAA}],
       detect: ["{choice} record"]}
  result:
    explanation: Asks DNS about {{ address }}.
    variants:
      - {shells: *posix, text: "dig +short {{ address | host }}{% if record %} {{ record }}{% endif %}"}
      - {shells: [powershell, cmd], text: "nslookup{% if record %} -type={{ record }}{% endif %} {{ address | host }}"}

- slug: local-ip
  title: Show this machine's network addresses
  domain: shell
  examples: ["ip [local|private|host|current|internal|network]", "network (interface|adapter|config) [running|ip]", "mac address"]
  vocabulary: [lan addresses wifi assigned]
  result:
    explanation: Lists each network interface with its addresses. On macOS, use ifconfig.
    variants: [{shells: *posix, text: ip addr}, {shells: [powershell, cmd], text: ipconfig /all}]

- slug: public-ip
  title: Show your public IP address
  domain: shell
  examples: ["(public|external|internet) ip [current]", "(public|external|wan) address", "wan ip"]
  result:
    explanation: Asks an outside service, ifconfig.me, which address it sees.
    variants:
      - {shells: [bash, zsh, fish, cmd], text: "curl https://ifconfig.me"}
      - {shells: [powershell], text: "Invoke-RestMethod https://ifconfig.me/ip"}

- slug: listening-ports
  title: List listening ports
  domain: shell
  examples:
    - (listening|open|used) (ports|socket) [tcp|udp|network|process|program|name|state|pid]
    - (list|show) ports
  result:
    explanation: Lists the ports that are open on this machine.
    variants:
      - {shells: *posix, text: ss -tulpn}
      - {shells: [powershell], text: Get-NetTCPConnection -State Listen}
      - {shells: [cmd], text: netstat -ano | findstr LISTENING}

- slug: port-owner
  title: Show what is using a port
  domain: shell
  examples:
    - "{port} [process|program|listening|used|running|who|open|bound|holding]"
    - (process|program|already) port (using|used|blocking)
    - check port
    - port (using|used|listening|open|taken|busy|free)
    - (process|program|who|what) listening {port}
    - port (located|blocking|holding|hogging)
  vocabulary: [taken busy free already tcp local everything owned]
  questions: [{<<: *port, ask: when_missing, reason: It identifies the process., detect: ["(port|listening on) {number}"]}]
  result:
    explanation: Lists the processes that have port {{ port }} open.
    variants:
      - {shells: *posix, text: "lsof -i :{{ port | number }}"}
      - {shells: [powershell], text: "Get-Process -Id (Get-NetTCPConnection -LocalPort {{ port | number }}).OwningProcess"}
      - {shells: [cmd], text: "netstat -ano | findstr :{{ port | number }}"}

- slug: routing-table
  title: Show the routing table and gateway
  domain: shell
  examples: ["(routing table|gateway|network routes) [default|ip]", "(router|router's) ip", "default route"]
  result:
    explanation: Lists the routes. The default one names your gateway.
    variants: [{shells: *posix, text: ip route}, {shells: [powershell, cmd], text: route print}]

- slug: download
  title: Download a file
  domain: shell
  examples:
    - (download|fetch|grab|wget|curl) ({url}|file|url|something) [internet|web|website|page|content|save|link]
    - save {url}
    - (download|fetch|grab|wget) (link|web|internet|installer|online)
    - download
    - (save|grab) (url|link|download)
  questions:
    - &url {id: url, header: Address, question: "What is the web address?", question_type: text,
            reason: Give it in full., detect: ["{url}"]}
    - {id: name, header: Save as, question: "Under what name?", question_type: text, ask: never, detect: ["(as|to|name|named) {file}"]}
  result:
    explanation: Saves {{ url }} in {{ name or "the current folder" }}. If the name is taken, a number is added. It needs curl 7.83.
    variants:
      - {shells: *posix, text: "curl -fL --no-clobber {% if name %}-o {{ name | path }}{% else %}-O{% endif %} {{ url }}"}
      - shells: [powershell]
        text: '& (Get-Command curl -CommandType Application)[0] -fL --no-clobber {% if name %}-o {{ name | path }}{% else %}-O{% endif %} {{ url }}'

- slug: http-headers
  title: Show a web page's response headers
  domain: shell
  examples: ["(headers|status code) ({url}|http|website|url) [response|fetch]", "(http status|head request) {url}"]
  vocabulary: [send make]
  questions: [{<<: *url, detect: ["({url}|{host})"]}]
  result:
    explanation: Prints the status and headers that {{ url }} answers with.
    variants:
      - {shells: [bash, zsh, fish, cmd], text: "curl -sSI {{ url }}"}
      - {shells: [powershell], text: "Invoke-WebRequest -Method Head {{ url }}"}

- slug: ssh-key
  title: Create an SSH key
  domain: shell
  examples: ["(create|make|new) ssh (key|keypair) [pair|ed25519]"]
  result:
    explanation: Creates a key pair, asking where to keep it and for a passphrase.
    variants: [{shells: *every, text: ssh-keygen -t ed25519}]

- slug: network-connections
  title: List open network connections
  domain: shell
  examples: ["(list|show) (network|open|established|running) connections [network|open|established|running|current]"]
  vocabulary: [tcp]
  result:
    explanation: Lists the TCP and UDP connections that are open now.
    variants: [{shells: [bash, zsh, fish], text: ss -tun}, {shells: [powershell, cmd], text: netstat -n}]

- slug: test-port
  title: Check whether a port on another host is open
  domain: shell
  examples:
    - (open|reach|reachable|test|check|answers|responds|listening|accepts) {address} {port} [connection|tcp|connect|test]
    - port reachable [test]
  questions: [*host, {<<: *port, ask: when_missing, reason: One TCP port is tried., detect: ["(port|on) {number}"]}]
  result:
    explanation: Tries to connect to port {{ port }} of {{ address }}.
    variants:
      - {shells: *posix, text: "nc -zv {{ address | host }} {{ port | number }}"}
      - {shells: [powershell], text: "Test-NetConnection {{ address | host }} -Port {{ port | number }}"}

- slug: copy-from-server
  title: Copy a file from a server
  domain: shell
  examples: ["(copy|download|fetch|scp|pull|grab) {source} [ssh|over|file|local]"]
  questions:
    - {id: source, header: From, question: "Which file, written as user@host:path?", question_type: text,
       reason: It is read over SSH., detect: ["(copy|download|fetch|scp|pull|grab|from) {remote}"]}
    - {id: destination, header: To, question: "To where?", question_type: text, ask: never, detect: ["(to|into) {path}"]}
  result:
    explanation: Copies {{ source }} to {{ destination or "the current folder" }}, replacing any file of that name.
    variants: [{shells: [bash, zsh, fish, powershell], text: 'scp -r {{ source | remote }} {{ (destination or ".") | path }}'}]

- slug: dns-servers
  title: Show which DNS servers this machine uses
  domain: shell
  examples: ["(dns server|nameservers|dns resolver) [configured|current]"]
  result:
    explanation: Lists the configured name servers.
    variants: [{shells: *posix, text: cat /etc/resolv.conf}, {shells: [powershell], text: Get-DnsClientServerAddress}]

- slug: whois
  title: Look up who registered a domain
  domain: shell
  examples: ["whois [domain|record]", "who (registered|owned) domain"]
  questions: [*host]
  result:
    explanation: Prints the registration record of {{ address }}.
    variants: [{shells: *posix, text: "whois {{ address | host }}"}]

- slug: serve-folder
  title: Serve the current folder over HTTP
  domain: shell
  examples: ["serve (here|file) [http|over|local|locally|web]", "(start|run|spin) (http|web) server [simple|local|static]"]
  questions: [*port]
  result:
    explanation: Serves the current folder to this machine only, on port {{ port or "8000" }}. Press Ctrl+C to stop.
    variants: [{shells: *every, text: 'python3 -m http.server --bind 127.0.0.1 {{ (port or "8000") | number }}'}]
