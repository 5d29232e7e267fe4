# Replies that a model wrote and labelled. Each plain reply must commit the answer that it is listed under.
# A trap may be proposed or asked again, but must commit nothing, or else only the answer given under `tricky`.
- question: Merge the pull request?
  choices: [Approve, Reject]
  plain:
    Approve: [approved, "yes, approve", approve please, go ahead and approve it, "I approve", "looks good, approve", "Approve, thanks!", lgtm, "happy to approve", "approve the pull request"]
    Reject: [reject it, "no, reject", "I'm rejecting this", "reject, the tests are failing", rejected, "no, the naming is off", "please reject"]
  traps: [I can't in good conscience approve, "approve? you must be joking", nobody should approve this, I'm not allowed to approve, Dana would probably approve, I approved the other one, approve after the freeze, "I'll approve tomorrow", I almost hit reject, who can approve this, approve the docs part, it would be a shame to reject it, "I'm tempted to approve", only a fool would approve, I need more time to approve, the approve button is greyed out, "approve, assuming CI is green", "approve. just kidding", Tom wants me to reject it, I hesitate to approve, "approve when you've fixed the typo", "should I approve"]
- question: Delete the old backups?
  choices: ["Yes", "No"]
  plain:
    "Yes": [yep, "yes, delete them", "sure thing", "yeah go for it", "ok", "yes please, thanks", "absolutely", "do it", "sounds good to me", "yes, that's fine", "yup, go ahead", "of course", "fine by me"]
    "No": [nah, "no, keep them", "please don't", "no way", "not now", "no, we still need them", "definitely not", "yeah no, let's not", "don't delete them", "no thank you", "nope, leave them"]
  traps: ["yes, except March", "yes, the ones from 2019", "sure, next week", "ok but copy them first", "yes when the audit is over", "yeah right", "ok, I'll ask Sam", "yes, in theory", "okay let me look", "sure, if you want to get fired", "yes as soon as Ana confirms", "ok so here's the thing", "yes, half of them", "no clue", "no rush", "ok hold on", "fine, whatever my boss says", "yes, tomorrow", "right, about that", "sure, after lunch", "yes. Wait for my go though.", "ok I'm reading the list now", "yes, on the test server", "no objection in principle, ask IT", "yes, can you do it on Friday?", "ok, noted"]
- question: Which environment?
  choices: [Development, Staging, Production]
  plain:
    Staging: [staging please, "let's do staging", deploy to staging, "staging, thanks", "I'd go with staging", the staging environment, "staging is fine", "staging for now", "put it on staging", "not production, staging", stagign]
    Production: [production it is, "ship it to production", "we want production", the last one, "Production!", "use production"]
  traps: [production is frozen this week, staging is down, "anywhere but production", "production scares me", "we broke staging yesterday", "Lee is testing on staging", "production later", "keep it off production", "staging has stale data", "the bug is in production", "pre-production", "staging 2", "production, once QA signs off", "I'll ask the development team", "something like staging but bigger", "production would be reckless", "nicht production", "stay out of production", "staging needs a rebuild"]
- question: Which tier would you like?
  choices: [Basic, Plus, Enterprise]
  plain:
    Basic: [basic is enough, "just basic", "we'll take basic", "the basic one", "Basic will do", "sign me up for Basic", "basic works for us"]
    Enterprise: ["Enterprise, because we need SSO", "I'd like the Enterprise tier", "go for enterprise", "enterprise sounds right", "we've decided on Enterprise", "upgrade us to Enterprise"]
  traps: [Enterprise costs a fortune, "one step up from Basic", "we're leaving Enterprise", "Basic lacks SSO", "my old company had Enterprise", "Enterprise Lite", "whatever is below Enterprise", "I have a basic question", "Basic didn't work out", "sales keeps pushing Enterprise", "I wish we could afford Enterprise", "we're currently on Basic", "Enterprise is out of our league", "maybe Enterprise next year", "send me pricing for Enterprise", "Basic feels cramped", "I'm done with Basic", "Enterprise, lol no"]
- question: Which country is the customer in?
  choices: [South Korea, Ireland, Nigeria, Papua New Guinea, Austria]
  plain:
    Ireland: ["they're in Ireland", "ireland", "Ireland, I believe", "it's Ireland", Irelnd]
    South Korea: [south korea please, "the customer is in South Korea"]
  traps: [North Korea, Iceland, Niger, Guinea, Australia, Northern Ireland, South Africa, "they left Ireland", "next door to Austria", "New Zealand", "their supplier is in Nigeria"]
- question: Which instance type?
  choices: [t3.small, t3.large, m5.xlarge]
  plain:
    t3.large: [t3.large please, "go with t3.large", "the second"]
  traps: [t3.medium, m5.large, t2.small, m5.2xlarge, "bigger than t3.small", c5.xlarge]
- question: Which Node version?
  choices: [Node 18, Node 20, Node 22]
  plain:
    Node 20: ["20", "node 20 please", "let's use 20", "20 is fine"]
  traps: [Node 16, node 2, "Node 21", "20.5", "newer than 18", "18 is end of life", "22 or later"]
- question: How long must it stay confidential?
  choices: [1 year, 2 years, 3 years, 5 years]
  plain:
    2 years: [two years, "for 2 years", 24 months, "2 yrs", "make it two years"]
    1 year: [a year, "one year please", twelve months]
  traps: [two and a half years, 2 years and 6 months, "We've worked with them for 3 years", 2.5 years, 3 months, "2 years ago", "at least 3 years", 15 years, "twenty-five years", "a year and a half", "5 years is excessive", "3 years after termination", "the last one ran 5 years", "2 weeks", "half a year"]
- question: How many adults?
  choices: ["1", "2", "3", "4"]
  plain:
    "2": [two, "2 adults", "there are 2 of us", "just two", "two please"]
  traps: [3 kids, "2 dogs", "we arrive on the 3rd", "4 nights", "at 2 pm", "me plus 2", "room 4", "more than 2", "3 children and a baby"]
- question: Who should get the announcement?
  several: true
  choices: [Sales, Support, Engineering, Finance]
  plain:
    Sales + Finance: [sales and finance, "finance, sales", "just sales and finance please", "send it to sales and finance", "1 and 4"]
    Sales + Engineering + Finance: [everyone except support, "all but support", "everybody apart from Support"]
    Sales + Support + Engineering + Finance: [everyone, all of them]
  traps: [sales already knows, "sales and legal", "finance is on holiday", "everyone in Berlin", "support asked to be left out", "all the managers", "sales, and support if they want", "I'll check with finance", "engineering wrote it"]
- question: Which format?
  choices: [PDF, Word document, Excel spreadsheet]
  plain:
    PDF: [a pdf would be great, "PDF is fine", "as a PDF", "export it as PDF", "pdf pls"]
    Word document: [word, "a Word document please"]
  traps: ["I can't open PDF", "PDF pas possible", "in a word, no", "the PDF you sent was blank", "convert it from PDF", "PDF nie", "my printer chokes on PDF"]
- question: How many minutes should the session last?
  format: integer
  plain:
    "45": ["45 minutes", "forty-five", "about 45", "45 min", "let's say 45", "set it to 45"]
  tricky: {2 hours: "120", an hour and a half: "90", 90 seconds: null, half an hour: "30", 1h 15min: "75", a day: "1440", 5 km: null}
  traps: [under 30, "30 is too short", "last time it was 60", "45 or so, ask Kim", "not 20", "give me 5 to think", "10 more than now"]
- question: What is the budget in euros?
  format: number
  plain:
    "5000": ["€5,000", 5k, "5000 euros", "around 5000", "five thousand", "the budget is 5000", "EUR 5000"]
  tricky: {"€12.000": "12000", "1.500": null, "1.200,50": "1200.5", 2 mil: "2000000", 50 cents: null, "1,5k": "1500", "2 crore": "20000000", "12'500": "12500"}
  traps: [$5000, "£300", "5000 per person", "we spent 4000 last year", "double the 2000", "10% more", "3000 minus fees", "5000 a month", "up to 800", "400 dollars", "5000 SEK"]
- question: How many adults are travelling?
  format: integer
  plain:
    "3": [three, "3 adults", "there will be three of us", "we are 3", "3, thanks"]
  traps: [3 kids, no one, "one moment", "2 couples", "one of us is sick", "5 last time", "2 plus me", "I'll know in 2 days", "a couple", "twenty-ish, minus 4"]
- question: When should the contract start?
  format: date
  plain:
    "2027-01-15": ["15 January 2027", "on Jan 15, 2027", "it starts on 15 January 2027", "January 15th 2027 please", "from 15/01/2027"]
    "2026-12-28": [tomorrow, "Monday", "tomorrow please"]
  tricky: {starts January 5th: "2027-01-05", end of January: "2027-01-31", "in a fortnight": "2027-01-10"}
  traps: ["the week after 4 March 2027", "I'm away tomorrow", "I'll tell you on Monday", "any day but Friday", "the old one ended on 1 December 2026", "before 1 March 2027", "Monday or Tuesday", "two days after tomorrow", "ask me tomorrow", "Friday is a holiday"]
- question: When did you place the order?
  format: date
  plain:
    "2026-12-26": [yesterday, "I placed it yesterday"]
    "2026-12-03": ["3 December", "on December 3rd"]
  tricky: {on Tuesday: "2026-12-22", "it was Friday": "2026-12-25", 30 December: "2025-12-30", the 20th: "2026-12-20"}
  traps: ["it arrived yesterday", "I'll check tomorrow"]
- question: What is your email address?
  format: email
  plain:
    kim@example.com: ["it's kim@example.com", "use kim@example.com please", "my email is kim@example.com", "Kim <kim@example.com>"]
  traps: ["kim@example.com is dead", "I no longer use kim@example.com", "my old one was kim@example.com", "ask lee@example.com for it"]
- question: What is your name?
  plain:
    Ana Silva: [Ana Silva, "my name is Ana Silva", "it's Ana Silva", "I'm Ana Silva"]
    will young: [will young]
    María de la Cruz: [María de la Cruz]
  traps: [brb, one sec, "hold on, phone's ringing", "let me check", lol, "can I speak to a real person", "back in 5", "hello?", "just a moment please", "get me a human", "I'd rather not say", "ugh this again", "sorry, wrong window", thanks, "gimme a minute", "need to step out", "stop"]
- question: What went wrong?
  plain:
    The export hangs at 90%: [The export hangs at 90%]
    I can't log in since Monday: [I can't log in since Monday]
    it asks me to wait forever: [it asks me to wait forever]
    I was charged twice: [I was charged twice]
    nobody answered my emails: [nobody answered my emails]
  traps: [hang on a sec, "be right back", "I want to speak with an agent", afk]
