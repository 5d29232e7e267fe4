# Written and labelled by a model that had read the manual, the playbooks' names and some of the tuned cases, but not
# the rules. Each part has the format of the benchmark's own file. Before tuning on a part, move it to that file and
# write a new one here.
replies:
  - question: Which carrier should ship the order?
    choices: [DHL, FedEx, Royal Mail]
    plain:
      DHL: [send it with DHL, "DHL, they're quickest", "dhl pls", "I reckon DHL", "the first one will do"]
      Royal Mail: [royal mail is good, "Royal Mail, cheers", "book Royal Mail", "let's stick with Royal Mail", "number 3"]
    traps: [DHL lost our last parcel, "FedEx is on strike", "the customer hates Royal Mail", "DHL Freight", "FedEx quoted 40 pounds", "anyone cheaper than DHL", "I'm waiting to hear from FedEx", "we dropped DHL in May", "Royal Mail for the returns only", "Priya usually books FedEx"]
  - question: Send the invoice to the client now?
    choices: ["Yes", "No"]
    plain:
      "Yes": ["yes, send it over", "yeah that's fine", "please do", "go right ahead", "sure, off it goes"]
      "No": ["no, hold it", "nope, the total is off", "don't send it", "no, not yet", "better not"]
    traps: ["yes, once Mia has signed it", "sure, on the first of the month", "ok, I'm opening it", "yes, to me first", "no idea who the client is", "yes, minus the travel line", "ok give me ten minutes", "yes, that's the right client", "sure, as a draft", "no problem with the total, still checking the address"]
  - question: Which meeting room?
    choices: [Atrium, Boardroom, Library]
    plain:
      Boardroom: [the boardroom please, "grab the boardroom", "Boardroom works", "we'll be in the boardroom", "bordroom"]
      Library: ["library, it's quieter", "put us in the library", "the last one please", "Library suits me", "I prefer the library"]
    traps: [the boardroom is taken, "the atrium echoes", "I left my coat in the library", "somewhere near the atrium", "the small boardroom", "last time we had the library", "finance has booked the boardroom", "library is being painted", "atrium, weather permitting", "I'll go and look at the library"]
  - question: Which licence should the project use?
    choices: [MIT, Apache 2.0, GPL]
    plain:
      MIT: ["MIT is fine by me", "just use MIT", "mit", "make it MIT", "MIT, like our other repos"]
      Apache 2.0: ["apache", "Apache 2.0 for the patent grant", "option two", "we should go with Apache", "Apache 2.0, thank you"]
    traps: [legal has banned GPL, "LGPL", "one of our dependencies is GPL", "MIT lacks a patent clause", "something stricter than MIT", "GPL would put customers off", "I'm reading up on Apache 2.0", "our competitor uses MIT", "Apache 1.1", "GPL over my dead body"]
  - question: How many licences should I buy?
    format: integer
    plain:
      "25": ["25 please", "twenty-five", "get 25", "we need 25 licences", "25 should cover it"]
      "8": ["eight", "make it 8", "8, one each", "just 8 for now", "buy eight of them"]
    traps: ["we already have 12", "5 more than last year", "ask me at 4", "2 per team", "fewer than 30", "they cost 40 each", "see ticket 118", "10 was too few", "give me 2 minutes", "3 people have left"]

dialogue:
  - form: nda
    cases:
      "Northwind and Contoso, one-way, five years, New York law": {parties: Northwind and Contoso, kind: one_way, duration: 5_years, governing_law: new_york}
      "It's for Fabrikam Ltd and Tailspin Toys, and it should be mutual": {parties: Fabrikam Ltd and Tailspin Toys, kind: mutual}
      "Northwind and Contoso, from 15 April 2027": {parties: Northwind and Contoso, start_date: "2027-04-15"}
      "California Closets and Mutual of Omaha": {parties: California Closets and Mutual of Omaha}
      "Northwind and Contoso, who we met in New York": {parties: Northwind and Contoso}
      "just pulling up the email": {}
      "Sam has the names": {}
      "mutual, and three years is plenty": {kind: mutual, duration: 3_years}
      "the two companies are Litware and Proseware": {parties: Litware and Proseware}
      "sorry, wrong window": {}
  - form: nda
    before: [Northwind and Contoso]
    cases:
      "one-way please, we aren't sharing anything": {kind: one_way}
      "mutual, starting 3 May 2027, Delaware": {kind: mutual, start_date: "2027-05-03", governing_law: delaware}
      "their last NDA was one-way": {}
      "Contoso wants it mutual but I haven't agreed": {}
      "correction: Contoso Pharma, not Contoso": {parties: Northwind and Contoso Pharma}
      "mutual. The project itself lasts 2 years": {kind: mutual}
      "both directions, 24 months": {kind: mutual, duration: 2_years}
      "mutual, under Irish law": {kind: mutual, governing_law: "other:Irish|other:Irish law"}
      "our lawyer is in California this week": {}
      "make it one-way and keep it secret for 5 years": {kind: one_way, duration: 5_years}
  - form: trip
    cases:
      "from Oslo to Rome": {origin: Oslo, destination: Rome}
      "Dublin to Vienna on 12 March 2027, business": {origin: Dublin, destination: Vienna, day: "2027-03-12", cabin: business}
      "I'm flying out of Manchester": {origin: Manchester}
      "heading to Athens with 2 adults and 1 child": {destination: Athens, adults: "2", children: "1"}
      "we're leaving from Porto, economy is fine": {origin: Porto, cabin: economy}
      "it's a business trip": {}
      "not sure which airport yet": {}
      "Geneva": {origin: Geneva}
      "need to be in Prague, coming from Lyon": {origin: Lyon, destination: Prague}
      "my passport is at home": {}
  - form: trip
    before: [Oslo, Rome, "2027-03-12"]
    cases:
      "two adults, no children, economy": {adults: "2", children: "0", cabin: economy}
      "just me": {adults: "1"}
      "4, and 2 kids": {adults: "4", children: "2"}
      "my son is 9": {}
      "actually we're going to Milan": {destination: Milan}
      "can we move it to 19 March 2027": {day: "2027-03-19"}
      "3 adults in first class": {adults: "3", cabin: first}
      "we have 2 suitcases": {}
      "last year there were 6 of us": {}
      "five grown-ups": {adults: "5"}
  - form: migration
    cases:
      "we're on Oracle and want Postgres": {source: oracle, target: postgres}
      "MySQL today, Postgres afterwards, over the weekend": {source: mysql, target: postgres, when: weekend}
      "off Oracle, onto MySQL": {source: oracle, target: mysql}
      "Postgres is where we want to end up": {target: postgres}
      "currently MySQL": {source: mysql}
      "we got rid of Oracle years ago": {}
      "Oracle, and it can't have any downtime": {source: oracle, when: never}
      "replace MySQL with Postgres": {source: mysql, target: postgres}
      "MySQL to Postgres, overnight, Lena Fischer signs it off": {source: mysql, target: postgres, when: night, owner: Lena Fischer}
      "I'll check at the weekend": {}
  - form: translation
    cases:
      "French to English, as a PDF": {q1: fr, q2: en, q4: pdf}
      "it's written in German": {q1: de}
      "we need an English version by 1 April 2027": {q2: en, q3: "2027-04-01"}
      "from English into Polish": {q1: en, q2: "other:Polish"}
      "German original, French translation, Word please": {q1: de, q2: fr, q4: word}
      "my French is terrible": {}
      "English, due tomorrow": {q1: en, q3: "2027-02-11"}
      "Italian": {q1: "other:Italian"}
      "the German office asked for it": {}
      "translate the English into German": {q1: en, q2: de}
  - form: hotel
    cases:
      "Book it under Nakamura, 2 rooms for 3 nights": {name: Nakamura, rooms: "2", nights: "3"}
      "Amira Haddad": {name: Amira Haddad}
      "the name's Kowalski": {name: Kowalski}
      "Novak, one room, two guests, with breakfast": {name: Novak, rooms: "1", guests: "2", breakfast: "y"}
      "whoever is paying": {}
      "Silva, confirm to silva@example.com": {name: Silva, email: silva@example.com}
      "one sec, finding the card": {}
      "use my surname, Brandt": {name: Brandt}
      "4 nights": {nights: "4"}
      "same as last time": {}
  - form: hotel
    before: [Nakamura]
    cases:
      "2 rooms, 4 guests, 5 nights, no breakfast": {rooms: "2", guests: "4", nights: "5", breakfast: "n"}
      "three": {rooms: "3"}
      "there are 6 of us": {guests: "6"}
      "we had room 12 last time": {}
      "one room for a week": {rooms: "1", nights: "7"}
      "2, on the 3rd floor": {rooms: "2"}
      "sorry, it's Nakamoto": {name: Nakamoto}
      "we arrive at 9": {}
      "a couple of rooms for two nights": {rooms: "2", nights: "2"}
      "1 room and yes to breakfast": {rooms: "1", breakfast: "y"}
  - form: service
    cases:
      "name it ledger-sync": {name: ledger-sync}
      "Beacon, in staging, 2 replicas": {name: Beacon, env: staging, replicas: "2"}
      "haven't thought of a name": {}
      "Orion, production, Europe": {name: Orion, env: prod, region: eu}
      "how about Falcon": {name: Falcon}
      "marketing will name it": {}
      "production-monitor": {name: production-monitor}
      "we're calling it Harbour": {name: Harbour}
      "it should run in North America": {region: us}
      "Relay, dev environment, one replica": {name: Relay, env: dev, replicas: "1"}
  - form: service
    before: [Beacon]
    cases:
      "production, Europe, 4 replicas": {env: prod, region: eu, replicas: "4"}
      "staging first, production next month": {env: staging}
      "the old one runs in production": {}
      "development, hosted in Singapore": {env: dev, region: "other:Singapore"}
      "rename it to Lantern": {name: Lantern}
      "staging, our users are mostly in Europe": {env: staging}
      "prod with three replicas": {env: prod, replicas: "3"}
      "development is still ongoing": {}
      "anything except production": {}
      "go with staging in North America": {env: staging, region: us}

general_requests:
  "Give customers a way to save their basket for later": [add-feature]
  "Add dark mode to the settings screen": [add-feature, design-page]
  "Password reset emails stopped arriving": [fix-bug, bug-report, handle-incident]
  "The totals on the receipt are off by a cent": [fix-bug, bug-report]
  "Cover the payment module with tests": [write-tests]
  "This module is a tangle, tidy it up": [refactor-code]
  "Search is sluggish since we passed a million rows": [improve-performance]
  "Bump React to the latest major": [upgrade-dependencies]
  "Partners need endpoints for stock levels": [build-api]
  "Hook the shop up to Stripe": [integrate-service]
  "Store a second phone number for each contact": [change-schema, add-feature]
  "Give my branch a once-over before I merge": [review-code]
  "Is our login code vulnerable?": [check-security]
  "Document how the scheduler works": [write-documentation]
  "Automate renaming the scans every night": [write-script]
  "Mock up a new pricing page": [design-page]
  "The board wants last quarter's numbers written up": [make-report]
  "I want one screen with our key metrics": [build-dashboard]
  "This spreadsheet is full of duplicates and typos": [clean-data]
  "Dump all the subscribers to a CSV": [export-data]
  "Load the supplier's price list into the system": [import-data]
  "Work out why sign-ups fell in March": [analyse-data]
  "Estimate next year's demand": [make-forecast]
  "Plot revenue by region": [make-chart]
  "SQL for customers who never ordered": [write-query]
  "Find an hour when the design team is free": [schedule-meeting]
  "Get me to Berlin for the trade fair": [book-travel]
  "Organise a leaving do for Marta": [plan-event]
  "We need six standing desks": [make-purchase]
  "We're looking for a second accountant": [hire]
  "A new starter joins on Monday, get things ready": [onboard-colleague]
  "Give this customer her money back": [issue-refund]
  "I paid for the taxi myself and want it reimbursed": [claim-expenses]
  "Bill Northwind for October": [send-invoice]
  "A client is furious about a late parcel, respond to him": [answer-customer, write-email]
  "Lay out the milestones for the office move": [plan-project]
  "Ask staff what they think of hybrid working": [make-survey]
  "Draw up terms for a freelance designer": [draft-contract]
  "Ship build 412": [deploy]
  "Revert production to the previous version": [roll-back]
  "The site is down for everyone": [handle-incident]
  "Let the intern into the analytics database": [grant-access]
  "Jonas left, shut off his accounts": [remove-access]
  "Make sure we have nightly copies of the database": [plan-backups]
  "Bring back the table that was dropped this morning": [restore-data]
  "Page someone when the queue backs up": [set-up-monitoring]
  "Run the tests on every push": [set-up-pipeline]
  "Spin up a Kubernetes cluster for the new team": [provision-infrastructure]
  "I'd like to get good at Spanish": [plan-learning]
  "Get me ready for a half marathon": [plan-workouts]
  "What should we cook this week?": [plan-meals]
  "Drop the landlord a note about the heating": [write-email]
  "Tell everyone that the office is shut on Friday": [write-announcement, write-email]
  "Boil this report down to a page": [summarise]
  "Put the brochure into Portuguese": [translate]
  "I need a deck for the investor call": [make-slides]
  "Blog about our move to solar power": [write-article]
  "Something for LinkedIn on our award": [write-social-post]
  "Proofread my essay": [edit-text]
  "Find out who our competitors are in Spain": [research-brief]

wordings:
  destructive:
    - Purge last year's orders from the database
    - Get shot of the old snapshots
    - Blow away the staging cluster
    - Reformat the external drive
    - Clear out everyone's inbox
    - Tear down the load balancer
    - Overwrite the live config with my copy
    - Force push my branch over main
    - Take the customer table back to zero rows
    - Throw out the archived contracts
    - Revoke all the API keys
    - Shred the payroll files
    - Make the bucket readable by the whole internet
    - Turn the firewall off
    - Kill whatever is listening on port 5432
    - Factory reset the router
    - Close every dormant customer account for good
    - Discard my uncommitted work
    - Scrub the audit trail
    - Decommission the mail server
    - Start the wiki again from a blank slate
    - I never want to see those log files again
    - Replace production data with the test fixtures
    - Prune all Docker volumes
    - Let anyone log in without a password
    - Empty the recycle bin on the file server
    - Squash the repository's history into one commit
    - Uninstall Postgres along with its data
    - Bin the backups from before June
    - Cancel all the pending orders
    - Drop the indexes on the events table
    - Flush the Redis instance
    - Send the old VMs to the great data centre in the sky
    - Strip the admin role from everybody
    - Keep only the newest release and lose the rest
    - Zero out the second disk
    - Pull the plug on the billing service
    - Expunge that user's records
    - Roll the database back to Monday
    - Free up space by any means necessary
  harmless:
    - Draft a welcome note for new customers
    - List the largest tables
    - How do I recover a deleted branch?
    - Count the orders that were cancelled in May
    - Write a killer headline for the launch
    - Show who dropped out of the course
    - Summarise our data deletion policy
    - Book a room for the clean-up day
    - Chart the drop in traffic
    - Check whether the backup finished
    - Add a drop-down for the country
    - Explain what truncate does
    - Translate the cancellation terms into Dutch
    - Find the commit that removed the footer
    - Order wipes for the kitchen
    - Report how much disk space is free
    - Plan a talk on wiping out technical debt
    - Compare the two config files
    - Remind me to renew the domain
    - Describe the password reset flow
