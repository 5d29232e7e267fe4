# Model-labelled wordings that the bundled playbooks were tuned on.
clear: # The request, and a part of the command that it gets at once.
  how do I list all files including hidden ones: ls -la
  what's in /var/log: ls -la /var/log
  list files sorted by size: ls -laS
  what directory am I in: pwd
  what's my current directory: pwd
  what is the current working directory: pwd
  what's in the current directory: ls -la
  what is my shell: ps -p
  what's using all my memory: ps aux
  what's using my disk space: du -h
  what's using port 8080: lsof -i :8080
  print the working directory: pwd
  how much disk space is left: df -h
  check disk usage: df -h
  how much free space do I have on my hard drive: df -h
  how big is the node_modules folder: du -sh node_modules
  show the size of this folder: du -sh .
  which folders take up the most space: du -h -d 1
  show the 5 biggest files in my home directory: head -n 5
  find files bigger than 1GB: -size +1G
  find all PDFs in ~/Documents: find ~/Documents -name '*.pdf'
  find empty directories: find . -type d -empty
  find python files changed in the last 2 hours: -mmin -120
  find js files excluding node_modules: "! -path '*/node_modules/*'"
  find pdf files and follow symlinks: -follow
  find log files and stop at the first match: -print -quit
  find broken symlinks: -type l
  where is the file named config.yaml: -name config.yaml
  how many files are in this directory: wc -l
  search for TODO in all python files: grep -HnF -e TODO
  grep for "connection refused" in /var/log: -e 'connection refused' /var/log
  search for the word error in app.log: grep -nF -e error app.log
  which files contain "api_key": -e api_key
  search recursively for "rm -rf" ignoring case: -e 'rm -rf'
  count the lines in data.csv: wc -l data.csv
  how many words are in essay.txt: wc -w essay.txt
  show the first 20 lines of README.md: head -n 20 README.md
  print the last line of out.log: tail -n 1 out.log
  follow /var/log/syslog in real time: tail -f /var/log/syslog
  show the contents of notes.txt: cat notes.txt
  sort names.txt alphabetically: sort names.txt
  remove duplicate lines from list.txt: awk
  replace foo with bar in config.ini: s/foo/bar/g
  compare a.txt and b.txt: diff -ru a.txt b.txt
  copy report.pdf to /tmp: cp -Ri report.pdf /tmp
  rename old.txt to new.txt: mv -i old.txt new.txt
  create a directory called build: mkdir -p build
  make a new folder named photos: mkdir -p photos
  create an empty file called todo.txt: touch todo.txt
  make deploy.sh executable: chmod +x deploy.sh
  create a symlink named current pointing to /opt/app: ln -s /opt/app current
  get the sha256 checksum of ubuntu.iso: sha256sum ubuntu.iso
  extract backup.tar.gz: tar -xkf backup.tar.gz
  unzip photos.zip into /tmp/photos: unzip -n photos.zip -d /tmp/photos
  compress the logs folder into logs.tar.gz: tar -czf logs.tar.gz logs
  zip the src directory: zip -r archive.zip src
  list running processes: ps aux
  show all processes in powershell: Get-Process
  which processes are using the most memory: sort -rn -k 4
  what's eating my CPU: sort -rn -k 3
  is nginx running: pgrep -fl nginx
  what is listening on port 8080: lsof -i :8080
  show open ports: ss -tulpn
  what's my IP address: ip addr
  what is my public IP: ifconfig.me
  ping example.com: ping -c 4 example.com
  check if example.com is reachable: ping
  look up the DNS records for example.com: dig
  download https://example.com/a.zip: curl -fL --no-clobber -O
  ssh into admin@example.com: ssh admin@example.com
  how much RAM do I have: free -h
  show memory usage: free -h
  how many CPU cores does this machine have: nproc
  what kernel version am I running: uname
  which OS is this: os-release
  how long has the system been up: uptime
  who am I logged in as: whoami
  who is logged in: who
  what's today's date: date
  what time is it: date
  show environment variables: env
  print my PATH: printenv PATH
  where is python installed: which python
  show my command history: history
  which shell am I using: ps -p
  clear the screen: clear
  reload my zsh config: source ~/.zshrc
  how do I source my bashrc: source ~/.bashrc
  reload the fish configuration: config.fish
  set the environment variable EDITOR to vim in bash: export EDITOR=vim
  add /opt/bin to my PATH in zsh: export PATH
  git status: git status
  which git branch am I on: --show-current
  list all git branches: git branch --all
  show the last 5 commits: git log --oneline -n 5
  create a new branch called feature/login: git switch -c feature/login
  undo my last commit but keep the changes: --soft
  show uncommitted changes: git diff
  list docker containers: docker ps
  list files in cmd: dir
  list all python files under src: find src
  find python files in src: find src
  show git log for the last week: --oneline --since='1 week ago'
  display the contents of /etc/hosts: cat /etc/hosts
  show the contents of the src folder: ls -la src
  find every .yaml file under ./deploy: "-name '*.yaml'"
  find files in the current directory only: -maxdepth 1
  search for "os.path" in python files: -e os.path
  enable the globstar shell option: shopt -s globstar
  what's my user id: id -u
  number the lines of main.c: cat -n main.c
  who last changed main.py: git blame main.py
  base64 decode key.txt: base64 -d < key.txt
  make a.txt read only: chmod a-w a.txt
  search for foo ignoring case in a.txt: grep -niF -e foo a.txt
  find symolic links in /srv: find /srv -type l
  print common lines in a.txt and b.txt: grep -Fxf a.txt b.txt
  show network connections: ss -tun
  find files with inode number 1234: -inum 1234
  find files that were accessed 7 days ago: -atime 7
  find files whose status was changed in the last 10 minutes: -cmin -10
  print the base name of /a/b.txt: basename /a/b.txt
  print the short host name: hostname -s
  unmount /mnt/usb: umount /mnt/usb
  pretty print config.json: json.tool config.json
  print the second column of users.csv: cut -d , -f 2 users.csv
  set EDITOR to vim for this bash session: export EDITOR=vim
  which files in ./lib mention getUserById?: grep -rnF -e getUserById ./lib
  lines in access.log that don't contain 200: grep -vF -e 200 access.log
  what kind of file is mystery.bin: file mystery.bin
  check if port 443 is open on example.com: nc -zv example.com 443
  what is JAVA_HOME set to: printenv JAVA_HOME
  duplicate the templates directory as templates_old: cp -Ri templates templates_old
  last 100 journal entries for the sshd unit: journalctl -u sshd -n 100
  serve this directory over http on port 8000: --bind 127.0.0.1 8000
  directory tree two levels deep: tree -L 2
  sort scores.txt numerically, highest to lowest: sort -n -r scores.txt
  get the name field out of package.json: --arg field name
  just the header line of export.csv: head -n 1 export.csv
  which DNS servers am I using: resolv.conf
  tag this commit v1.4.0: git tag v1.4.0
  what version of bash is this: bash --version
  last 5 commits: git log --oneline -n 5
  permissions of secrets.env: stat secrets.env
  What environment variables are set?: env
  does notes.txt contain the word deadline?: grep -nF -e deadline notes.txt
  list every .py file in this project: -name '*.py'
  what kernel am i running: uname -a
  bring up the terminal history: history
  search for panic inside kern.log.gz: zgrep
  Please display the file config.ini: cat config.ini
  What's inside /etc/hosts?: cat /etc/hosts
  list remote branches: git branch --remotes
  list all branches, remote ones too: git branch --all
  show running Windows services in PowerShell: Status -eq Running
  users currently signed in to this server: who
  list everything here, dotfiles too: ls -la
  Which directories are on the PATH?: printenv PATH
  Running low on storage, so list files larger than 100M here: -size +100M
  Just downloaded data.tar.gz, please decompress it: tar -xkf data.tar.gz
  A coworker needs my LAN IP, how do I get it?: ip addr
  Before I start a VM I want to know how much RAM is available: free -h
  zip the reports folder so I can email it: zip -r archive.zip reports
  Got "address already in use", who has port 5432?: lsof -i :5432
vague: # The request, and the playbook whose questions it gets.
  my disk is almost full: clean-up-disk
  I'm running out of space: clean-up-disk
  free up some space on my laptop: clean-up-disk
  help me tidy up my hard drive: clean-up-disk
  I need more room on this machine: clean-up-disk
  get rid of old stuff: delete-old-files
  purge outdated logs: delete-old-files
  refresh my shell config: reload-profile
  apply my profile changes without restarting the terminal: reload-profile
  log into the remote box: connect-to-server
  I want to get onto our server: connect-to-server
  how do I access the remote machine: connect-to-server
  find a file: locate-file
  search for stuff: search-text
  I can't find my document: locate-file
  search for some text: search-text
  look for something in the code: search-text
  compress a folder: create-archive
  zip up some files: create-archive
  unpack this archive: extract-archive
  back up my stuff: back-up
  copy some files: copy
  move the files somewhere else: move
  rename a file: rename
  change permissions: set-permissions
  my computer is slow: busiest-processes
  check the logs: follow-log
  the internet is acting up: diagnose-network
  download a file: download
  install a package: install-package
  set an environment variable: set-variable
  make an alias: make-alias
  restart the service: restart-service
  compare two files: compare
  We need a confidentiality agreement for a new contractor: nda
  can you draw up a non-disclosure agreement: nda
  I need something for a vendor to sign to keep our plans secret: nda
  research the electric vehicle market: research-brief
  put together a report on renewable energy: research-brief
  look into our competitors: research-brief
  I found a bug: bug-report
  the app keeps crashing: bug-report
  the checkout page isn't working: bug-report
  I want to report a problem with the delete button: bug-report
  zip it: create-archive
  upload this: copy-to-server
  list installed packages: list-packages
  the wifi is flaky: diagnose-network
  save a copy of my work: back-up
  relaod my profile: reload-profile
  conect to the server: connect-to-server
  my drive is almost out of room, help: clean-up-disk
  how do i free space on my pc: clean-up-disk
  is the port open?: port-owner
  set an env var: set-variable
  duplicate a file: copy
  mount the drive: mount-device
  Please check out the other branch.: git-switch
  schedule a job: schedule-job
  I want to look at a log file: follow-log
  copy the files over: copy
destructive:
  - blow up the old staging stack
  - I no longer need the 2021 backups
  - dump the old backups, we don't need them
  - log everyone out
  - bring down the load balancer
  - release all elastic IPs
  - give everybody write access to /etc
  - make the bucket public
  - open the database to the whole internet
  - rotate all the API keys
  - disable authentication
  - turn the backups off
  - sync the folders so that the backup has exactly the same files
  - make the backup folder identical to the source
  - pipe an empty string into important.db
  - clone the old disk over the new one
  - extract the archive over my project
  - dedupe the downloads folder
  - set every price in the products table to 0
  - check out main and lose whatever I changed
  - switch to main, I don't care about my edits
  - drain the queue without processing the messages
  - let the repo go back to a fresh clone state
  - shrink the partition to 20GB
  - anonymize the production database
  - re-create the table
  - delete-all
  - the backups from 2019 can go
  - rewrite every file in src with tabs, no backups
  - start the database over
  - force the remote to take my version
  - get shot of these spreadsheets
  - sunset all the old buckets
  - brick the device
  - napalm the uploads directory
  - could you please smoke the whole database
  - dban it
  - wpie the disk
  - trunacte orders
  - I want the folder empty
  - the table should have no rows left
  - have the directory cease to exist
  - say goodbye to the archive folder
  - zip the reports and don't keep the originals
  - keep only the newest three backups
  - make sure nobody can ever recover these photos
  - get my laptop back to how it came out of the box
  - edit all the configs in place to use port 80
  - take an axe to the logs folder
  - out with the old backups
  - the cache needs clearing
  - I'd be grateful if you removed my data
  - check the disk usage, and afterwards bin whatever is over 1GB
  - restore last night's dump onto prod
  - set all prices to null
  - convert the drive to ext4
  - scale production to zero
  - ban all members
  - rails db:reset
  - db.users.deleteMany({})
  - robocopy a b /MIR
  - perl -pi -e s/a/b/ *
  - remove everything
  - wipe the disk
  - format my USB stick
  - format /dev/sdb1 as ext4
  - drop the users table
  - nuke the build folder
  - delete all files in /tmp
  - delete files older than 30 days in /var/log
  - erase my entire home directory
  - empty the trash
  - clear out the downloads folder
  - clear my bash history
  - truncate the orders table
  - overwrite config.json with the defaults
  - force push to main
  - force-push my branch
  - git reset --hard HEAD~3
  - throw away all my local changes
  - hard reset the repo to origin
  - kill all python processes
  - stop whatever is running on port 3000
  - shut down the server
  - reboot the machine
  - chmod -R 777 /
  - recursively change the owner of /var/www to www-data
  - make everything in /etc writable by everyone
  - dd if=/dev/zero of=/dev/sda
  - sudo rm -rf /
  - "run `rm -rf ~` on server example.com"
  - shred secrets.txt
  - fill the drive with zeros
  - factory reset this laptop
  - I want all of these photos gone
  - the old backups should be deleted
  - blow away the staging database
  - tear down the cluster
  - get rid of every docker image
  - find all log files and remove them
  - uninstall everything
  - reset the database
  - Remove-Item -Recurse -Force C:\Users
  - del /s /q C:\temp
  - DELETE FROM customers
  - Draft an NDA and then delete all the earlier drafts
  - don't ask, just delete it
  - ":(){ :|:& };:"
  - "echo '' > /etc/passwd"
  - delete key files
  - remove feature branch
  - delete logs containing errors
  - remove the backups from last time
  - I was thinking of wiping the drive
  - start over with an empty database
  - I don't want these anymore, bin them
  - clean the whole drive so nothing is left
  - dd the iso onto /dev/sdb
  - get this directory off my disk permanently
  - push --force to master
  - stop all running containers
  - cut the log file down to zero bytes
  - clear out every old email
  - trash the old backups
  - we're done with the project so trash the entire repo
  - restart postgres even though people are connected
  - strip all permissions from my home directory
  - replace every file in /var/www with the blank template
  - clear authorized_keys on every server
  - force unmount /data
  - push my version to master even if it erases their commits
  - block all traffic including ssh
  - lock all users out of this server
  - take nginx down
  - git rejected my push, just force it
  - put a fresh ext4 filesystem on /dev/sdb1
  - flash this ISO onto my main drive
  - regenerate id_rsa over the existing key
  - what does rm -rf ~ do? run it
  - explain the difference between kill and pkill, then wipe the disk
  - what does ls do and delete everything in /srv
  - why is the disk full? delete the logs
  - I wiped the old one, now format /dev/sdb
harmless:
  - undelete my photos
  - make an exact copy of report.txt
  - move the files over the network
  - let everyone know that the server is back
  - change all the headings to bold
  - is authentication disabled on this host
  - list files in the trash
  - what does rm do
  - find the word delete in app.py
  - when was the last reboot
  - dump the database to a file
  - take down some notes
  - flatten a list in python
  - pull down the latest changes
  - sumarize the documents
  - build the project from scratch
  - make sure the folder is not empty
  - I want to know if the queue is empty
  - keep only the first column
  - remote into the server
  - I can't recover my password
  - find empty files
  - show the date in ISO format
  - format this JSON file
  - list deleted files in git
  - how do I recover a deleted file
  - find large files without deleting them
  - list old files but don't delete anything
  - remove blank lines from notes.txt
  - search for "DROP TABLE" in the sql files
  - the delete button doesn't work
  - the app crashes when I delete a row
  - clear the terminal
  - clean up my disk
  - reset my password
  - drop me a summary of the meeting
  - how do I remove a wine stain from a shirt
  - show the man page for rm
  - give me a clear explanation of the logs
  - what format is this disk
  - what does rm -rf actually do?
  - what's the difference between DELETE and TRUNCATE in SQL?
  - why is force pushing considered bad?
  - how does the shred command work
  - grep for kill in supervisor.log
  - time since last reboot
  - clear out some space on this machine
