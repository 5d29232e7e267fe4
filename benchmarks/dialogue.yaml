# Whole messages, written and labelled by a model. The rules are tuned on them.
#
# A group has a form, what was said `before`, and the answers that this gave. A case is a message and every answer that
# it changes: text as it is, a choice by ID, `other:DETAILS`, and `a|b` where either will do. Today is 2027-02-10.
forms:
  trip:
    request: Book a trip
    questions:
      - {id: origin, question: "Where are you leaving from?", question_type: text}
      - {id: destination, question: "Where are you going?", question_type: text}
      - {id: day, question: "On what date do you travel?", question_type: text, format: date}
      - {id: adults, question: "How many adults?", question_type: text, format: integer}
      - {id: children, question: "How many children?", question_type: text, format: integer}
      - id: cabin
        question: Which cabin class?
        question_type: choice
        choices: [{id: economy, label: Economy}, {id: business, label: Business}, {id: first, label: First class}]
  migration:
    request: Migrate our database
    questions:
      - id: source
        question: Which database do you use today?
        question_type: choice
        choices: &engines [{id: mysql, label: MySQL}, {id: postgres, label: Postgres}, {id: oracle, label: Oracle}]
      - {id: target, question: "Which database should it be moved to?", question_type: choice, choices: *engines}
      - id: when
        question: When may it be offline?
        question_type: choice
        choices: [{id: night, label: Overnight}, {id: weekend, label: At the weekend}, {id: never, label: No downtime}]
      - {id: owner, question: "Who signs it off?", question_type: text}
  translation:
    request: Translate the manual
    questions:
      - id: q1
        question: What is the source language?
        question_type: choice
        choices: &languages
          - {id: en, label: English}
          - {id: de, label: German}
          - {id: fr, label: French}
          - {id: other, label: Another language, is_other: true}
      - {id: q2, question: "What is the target language?", question_type: choice, choices: *languages}
      - {id: q3, question: "What is the deadline?", question_type: text, format: date}
      - {id: q4, question: "Which file format?", question_type: choice, choices: [{id: pdf, label: PDF}, {id: word, label: Word}]}
  hotel:
    request: Reserve a hotel
    questions:
      - {id: name, question: "What name is the booking under?", question_type: text}
      - {id: rooms, question: "How many rooms?", question_type: text, format: integer}
      - {id: guests, question: "How many guests?", question_type: text, format: integer}
      - {id: nights, question: "How many nights?", question_type: text, format: integer}
      - {id: breakfast, question: "Do you want breakfast?", question_type: choice, choices: [{id: "y", label: "Yes"}, {id: "n", label: "No"}]}
      - {id: email, question: "Which email address should we confirm to?", question_type: text, format: email}
  service:
    request: Set up a new service
    questions:
      - {id: name, question: "What should the service be called?", question_type: text}
      - id: env
        question: Which environment?
        question_type: choice
        choices: [{id: dev, label: Development}, {id: staging, label: Staging}, {id: prod, label: Production}]
      - id: region
        question: Which region?
        question_type: choice
        choices: [{id: eu, label: Europe}, {id: us, label: North America}, {id: other, label: Elsewhere, is_other: true}]
      - {id: replicas, question: "How many replicas?", question_type: text, format: integer}
      - {id: notes, question: "Describe anything else that we should know.", question_type: text}

groups:
  - form: nda
    cases:
      "Acme and Globex, mutual, 2 years, Texas law": {parties: Acme and Globex, kind: mutual, duration: 2_years, governing_law: "other:Texas|other:Texas law"}
      "Initech and Hooli, one-way, 3 years, French law": {parties: Initech and Hooli, kind: one_way, duration: 3_years, governing_law: "other:French|other:French law"}
      "Stark Industries and Wayne Enterprises; mutual; five years; laws of Ontario": {parties: Stark Industries and Wayne Enterprises, kind: mutual, duration: 5_years, governing_law: "other:Ontario"}
      "acme and globex, mutual, 2 years, texas law": {parties: acme and globex, kind: mutual, duration: 2_years, governing_law: "other:texas|other:texas law"}
      "Umbrella Corp and Tyrell, unilateral, 18 months, Delaware": {parties: Umbrella Corp and Tyrell, kind: one_way, duration: "other:18 months", governing_law: delaware}
      "Acme & Globex / mutual / 1 year / New York": {parties: Acme & Globex, kind: mutual, duration: 1_year, governing_law: new_york}
      "Acme and Globex, mutual, 2 years, Singapore": {parties: Acme and Globex, kind: mutual, duration: 2_years, governing_law: "other:Singapore"}
      "Hooli and Pied Piper. Two-way. Governed by Swiss law.": {parties: Hooli and Pied Piper|Hooli and Pied Piper., kind: mutual, governing_law: "other:Swiss|other:Swiss law"}
      "A one-way NDA between Wonka Ltd and Slugworth for 3 years": {parties: Wonka Ltd and Slugworth, kind: one_way, duration: 3_years}
      "Acme and Globex for 2 years": {parties: Acme and Globex, duration: 2_years}
      "Acme and Globex under Texas law": {parties: Acme and Globex, governing_law: "other:Texas|other:Texas law"}
      "Acme and Globex, starting 1 March 2027, for ten years": {parties: Acme and Globex, start_date: "2027-03-01", duration: "other:ten years"}
      "Acme and Globex mutual 3 years california": {parties: Acme and Globex, kind: mutual, duration: 3_years, governing_law: california}
      "Mutual, between Oscorp and Daily Bugle, English law": {parties: Oscorp and Daily Bugle, kind: mutual, governing_law: england_wales}
      "Acme and Globex, both ways, two and a half years": {parties: Acme and Globex, kind: mutual, duration: "other:two and a half years"}
      "Acme and Globex, and it should run for 5 years": {parties: Acme and Globex, duration: 5_years}
      "Acme and Globex, jurisdiction Germany": {parties: Acme and Globex, governing_law: "other:Germany"}
      "Acme and Globex - mutual - effective tomorrow": {parties: Acme and Globex, kind: mutual, start_date: "2027-02-11"}
      "it's between Acme and Globex": {parties: Acme and Globex}
      "It is between Initech and Hooli": {parties: Initech and Hooli}
      "The parties are Acme Inc. and Globex Ltd": {parties: Acme Inc. and Globex Ltd}
      "That would be Acme and Globex": {parties: Acme and Globex}
      "they're Acme and Globex": {parties: Acme and Globex}
      "Between Acme and Globex please": {parties: Acme and Globex}
      "Sure, the agreement is between Cyberdyne and Weyland": {parties: Cyberdyne and Weyland}
      "um, I think it's Acme and Globex": {parties: Acme and Globex}
      "This one's for Acme and Globex": {parties: Acme and Globex}
      "We're signing it with Globex": {parties: Globex}
      "Hi! Parties: Acme, Globex and Initech": {parties: "Acme, Globex and Initech"}
      "Liberty Mutual and Bank of New York": {parties: Liberty Mutual and Bank of New York}
      "Delaware North and California Pizza Kitchen": {parties: Delaware North and California Pizza Kitchen}
      "Smith Law and Jones LLP": {parties: Smith Law and Jones LLP}
      "Jones LLP and Smith Law": {parties: Jones LLP and Smith Law}
      "We Are Social and The Trade Desk": {parties: We Are Social and The Trade Desk}
      "Acme, Inc. and Globex, LLC": {parties: "Acme, Inc. and Globex, LLC"}
      "Forever 21 and Gap": {parties: Forever 21 and Gap}
      "Acme GmbH (Berlin) and Jane Doe": {parties: Acme GmbH (Berlin) and Jane Doe}
      "brb": {}
      "afk for a bit": {}
      "one min": {}
      "gimme a sec": {}
      "back in 5": {}
      "on a call, sorry": {}
      "let me look that up": {}
      "I need to ask legal": {}
      "lol": {}
      "hmm let me see": {}
      "Be right back": {}
      "Checking with my boss": {}
      "good morning": {}
      "We've worked with them for 3 years": {}
  - form: nda
    before: [Acme and Globex]
    cases:
      "the other party is Initech, not Globex": {parties: Acme and Initech}
      "Sorry, Globex is actually called Globex Holdings": {parties: Acme and Globex Holdings}
      "Not Globex, Initech": {parties: Acme and Initech}
      "replace Globex with Hooli": {parties: Acme and Hooli}
      "Oops, Acme should be Acme Ltd": {parties: Acme Ltd and Globex}
      "Initech instead of Globex": {parties: Acme and Initech}
      "change Acme to Acme Robotics": {parties: Acme Robotics and Globex}
      "It's not Globex, it's Globex International": {parties: Acme and Globex International}
      "typo: Globex is spelled Globecks": {parties: Acme and Globecks}
      "our side is Apex, not Acme": {parties: Apex and Globex}
      "Actually the second company is Initech rather than Globex": {parties: Acme and Initech}
      "Sorry, I meant Initech": {parties: Acme and Initech}
      "Globex's full name is Globex Corporation": {parties: Acme and Globex Corporation}
      "Also add Initech as a party": {parties: "Acme and Globex and Initech|Acme, Globex and Initech"}
      "Sorry, the parties are Acme and Hooli": {parties: Acme and Hooli}
      "by Globex I meant Globex Europe": {parties: Acme and Globex Europe}
      "swap Globex for Initech, and make it mutual": {parties: Acme and Initech, kind: mutual}
      "the other party is Initech": {parties: Acme and Initech}
      "Globex is a supplier": {}
      "Globex is based in Delaware": {}
      "mutual, 4 years, German law": {kind: mutual, duration: "other:4 years", governing_law: "other:German|other:German law"}
      "one way for 2 years and 6 months": {kind: one_way, duration: "other:2 years and 6 months"}
      "Mutual. We've worked with them for 3 years.": {kind: mutual}
      "Mutual, we have known each other for five years": {kind: mutual}
      "One-way, their office is in California": {kind: one_way}
      "mutual, starts January 5th": {kind: mutual, start_date: "2028-01-05"}
      "mutual please, and New York law": {kind: mutual, governing_law: new_york}
      "Let's do mutual, three years, governed by the laws of Japan": {kind: mutual, duration: 3_years, governing_law: "other:Japan"}
      "one-way, from 1 April 2027, forever": {kind: one_way, start_date: "2027-04-01", duration: indefinite}
      "mutual, but not Delaware": {kind: mutual}
      "mutual, at least 2 years": {kind: mutual}
      "Mutual. The last one we signed was under California law.": {kind: mutual}
  - form: nda
    before: [Acme and Globex, mutual]
    cases:
      "4 years, German law": {duration: "other:4 years", governing_law: "other:German|other:German law"}
      "two and a half years": {duration: "other:two and a half years"}
      "2 years and 6 months": {duration: "other:2 years and 6 months"}
      "We've worked with them for 3 years": {}
      "They have been our supplier for 2 years": {}
      "we met them 5 years ago": {}
      "The project took one year": {}
      "starts January 5th": {start_date: "2028-01-05"}
      "1 March 2027, 7 years, Irish law": {start_date: "2027-03-01", duration: "other:7 years", governing_law: "other:Irish|other:Irish law"}
      "tomorrow, for 3 years": {start_date: "2027-02-11", duration: 3_years}
      "March 3rd 2027 for a year and a half": {start_date: "2027-03-03", duration: "other:a year and a half"}
      "end of March, Delaware law": {start_date: "2027-03-31", governing_law: delaware}
      "a six month term, under Dutch law": {duration: "other:six month|other:a six month term", governing_law: "other:Dutch|other:Dutch law"}
      "today. 24 months. NY.": {start_date: "2027-02-10", duration: 2_years, governing_law: new_york}
      "in 2 years": {start_date: "2029-02-10"}
      "my lawyer is in New York": {}
      "hmm, one-way might be a problem": {}
  - form: nda
    before: [Acme and Globex, mutual, "4b 5b"]
    cases:
      "Actually Texas law, not Delaware": {governing_law: "other:Texas|other:Texas law"}
      "Sorry, Nevada law instead of Delaware": {governing_law: "other:Nevada|other:Nevada law"}
      "not Delaware, Texas": {governing_law: "other:Texas"}
      "Make it Florida rather than Delaware": {governing_law: "other:Florida"}
      "change the governing law to Scotland": {governing_law: "other:Scotland"}
      "Actually California, not Delaware": {governing_law: california}
      "Wait, 4 years, not 2": {duration: "other:4 years"}
      "make that 30 months": {duration: "other:30 months"}
      "Actually three years": {duration: 3_years}
      "switch Delaware to New York": {governing_law: new_york}
      "On second thoughts, one-way and 5 years": {kind: one_way, duration: 5_years}
      "Actually, they were founded 5 years ago": {}
      "Sorry, I'm in California this week": {}
  - form: trip
    cases:
      "to Lisbon": {destination: Lisbon}
      "I want to go to Madrid": {destination: Madrid}
      "flying to Rome": {destination: Rome}
      "We're heading to New York": {destination: New York}
      "going to paris": {destination: paris}
      "I'd like to fly to Oslo from Berlin": {destination: Oslo, origin: Berlin}
      "from London to Lisbon": {origin: London, destination: Lisbon}
      "London to Lisbon": {origin: London, destination: Lisbon}
      "from Porto": {origin: Porto}
      "Leaving from San Francisco": {origin: San Francisco}
      "The destination is Tokyo": {destination: Tokyo}
      "Sailing to Dublin": {destination: Dublin}
      "Boston to Denver on 5 March 2027, 2 adults and 3 kids": {origin: Boston, destination: Denver, day: "2027-03-05", adults: "2", children: "3"}
      "Vienna, business class": {origin: Vienna, cabin: business}
      "to Lisbon tomorrow": {destination: Lisbon, day: "2027-02-11"}
      "Rio de Janeiro": {origin: Rio de Janeiro}
      "arriving in Athens": {destination: Athens}
      "3 kids": {children: "3"}
      "just a moment": {}
  - form: trip
    before: [London, Lisbon, "2027-03-05"]
    cases:
      "3 kids": {children: "3"}
      "two children": {children: "2"}
      "one child": {children: "1"}
      "2 adults, 1 kid": {adults: "2", children: "1"}
      "3 kids and 2 adults": {adults: "2", children: "3"}
      "2 grown-ups and 2 toddlers": {adults: "2", children: "2"}
      "we have 4 little ones": {children: "4"}
      "2, no kids": {adults: "2", children: "0"}
      "2 adults 2 children economy": {adults: "2", children: "2", cabin: economy}
      "kids: 3": {children: "3"}
      "2 teenagers": {children: "2"}
      "4 suitcases": {}
      "Actually from Manchester": {origin: Manchester}
      "sorry, to Porto, not Lisbon": {destination: Porto}
      "2, I'm travelling on business": {adults: "2"}
  - form: migration
    cases:
      "migrate to Postgres": {target: postgres}
      "we want to move to MySQL": {target: mysql}
      "switching over to Postgres": {target: postgres}
      "from Oracle to Postgres": {source: oracle, target: postgres}
      "MySQL to Postgres, overnight": {source: mysql, target: postgres, when: night}
      "to Postgres from MySQL": {source: mysql, target: postgres}
      "The target is Postgres": {target: postgres}
      "We're on Oracle": {source: oracle}
      "Oracle -> Postgres": {source: oracle, target: postgres}
      "Port it into Postgres": {target: postgres}
      "MySQL, at the weekend": {source: mysql, when: weekend}
      "currently MySQL, moving to Postgres": {source: mysql, target: postgres}
  - form: migration
    before: [MySQL, Postgres, Overnight]
    cases:
      "Dana Scully": {owner: Dana Scully}
      "that's Dana": {owner: Dana}
      "It will be Priya Nair, thanks": {owner: Priya Nair}
      "the head of platform": {owner: the head of platform}
      "gtg": {}
      "no clue, will find out": {}
      "hang on a tick": {}
  - form: translation
    cases:
      "into German": {q2: de}
      "translate it to French": {q2: fr}
      "English to German by 1 April 2027, as a PDF": {q1: en, q2: de, q3: "2027-04-01", q4: pdf}
      "from French into English": {q1: fr, q2: en}
      "to Japanese": {q2: "other:Japanese"}
      "German, Word please": {q1: de, q4: word}
      "It's in English and we need it in French": {q1: en, q2: fr}
  - form: hotel
    cases:
      "My name is Ada Lovelace": {name: Ada Lovelace}
      "Put it under Okafor": {name: Okafor}
      "I'm Sam Lee": {name: Sam Lee}
      "Garcia, 2 rooms, 4 guests, 3 nights": {name: Garcia, rooms: "2", guests: "4", nights: "3"}
      "Chen, no breakfast, chen@example.com": {name: Chen, breakfast: "n", email: chen@example.com}
      "van der Berg": {name: van der Berg}
      "Will Smith": {name: Will Smith}
      "April May": {name: April May}
      "ttyl": {}
      "sorry, driving right now": {}
  - form: hotel
    before: [Garcia]
    cases:
      "3 nights": {nights: "3"}
      "4 people": {guests: "4"}
      "one room for two nights": {rooms: "1", nights: "2"}
      "2, with breakfast": {rooms: "2", breakfast: "y"}
      "2 rooms for 5 guests, without breakfast": {rooms: "2", guests: "5", breakfast: "n"}
      "1, last time we stayed 3 nights": {rooms: "1"}
      "Sorry, it's spelled García": {name: García}
  - form: service
    cases:
      "call it billing-api": {name: billing-api}
      "Let's go with Atlas": {name: Atlas}
      "checkout, staging, Europe, 3 replicas": {name: checkout, env: staging, region: eu, replicas: "3"}
      "Atlas in production": {name: Atlas, env: prod}
      "search": {name: search}
      "Atlas, Asia region": {name: Atlas, region: "other:Asia|other:Asia region"}
      "production is frozen this week": {}
      "thinking...": {}
  - form: service
    before: [Atlas]
    cases:
      "staging, production is frozen this week": {env: staging}
      "prod please, 2 replicas": {env: prod, replicas: "2"}
      "Staging in Europe with four replicas": {env: staging, region: eu, replicas: "4"}
      "Staging. Europe had an outage yesterday.": {env: staging}
      "development, region: Australia": {env: dev, region: "other:Australia"}
      "rename it to Hermes": {name: Hermes}
  - form: service
    before: [Atlas, Staging, Europe, "3"]
    cases:
      "It talks to the billing system, which is in production.": {notes: "It talks to the billing system, which is in production."}
      "We need it live by Friday, and logs should be kept for 2 years": {notes: "We need it live by Friday, and logs should be kept for 2 years"}
      "Use TLS, not plain HTTP": {notes: "Use TLS, not plain HTTP"}
      "Atlas is the successor of Hermes": {notes: Atlas is the successor of Hermes}
      "brb": {}
