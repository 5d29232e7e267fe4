- slug: write-email
  title: Write an e-mail or a message
  description: Settles the reader, aim and tone of a message.
  domain: writing
  examples:
    - Write an email
    - Draft an email to the client about the delay
    - Send a follow-up to the supplier
    - Reply to this message
    - Write a thank-you note to the team
    - Email my manager to ask for a day off
    - Let the customer know that the order is late
    - Write a letter to our landlord
    - Draft a cold outreach email
    - Send a reminder about the unpaid invoice
    - Write an apology to the customer
    - Email the team about tomorrow
    - Send a message to Jo
    - Write to the vendor about the price increase
    - Tell the client that we need another week
    - Follow up with the recruiter
    - Decline the invitation politely
    - Draft a reply to my boss
    - Write a rejection email
    - Chase the accountant
    - Send a note to the candidates
    - Message the group that I am running late
    - Tell Susan that I cannot make it
    - Drop the supplier a line
    - Get back to him
    - Write to HR
    - Ask the client for the missing files
    - Thank them for the meeting
    - Nudge them about the contract
    - Introduce me to the new account manager by email
  questions:
    - id: subject
      header: Subject
      question: Who is it for, and what must it say?
      question_type: text
      reason: Names, dates and figures should come from you.
      ask: when_bare
    - id: aim
      header: Aim
      question: What should the reader do afterwards?
      question_type: choice
      reason: A message with one clear request gets answered.
      ask: always
      choices:
        - {id: know, label: "Nothing, only be informed"}
        - {id: reply, label: Reply or decide}
        - {id: act, label: Do something, requires_details: true, details_prompt: "What, and by when?"}
        - {id: other, label: Something else, is_other: true, details_prompt: "What?"}
    - id: tone
      header: Tone
      question: Which tone?
      question_type: choice
      reason: It depends on how well you know them.
      choices:
        - {id: formal, label: Formal}
        - {id: friendly, label: Friendly, aliases: [casual, informal, warm]}
        - {id: firm, label: Firm but polite}
        - {id: other, label: Something else, is_other: true, details_prompt: "Which tone?"}
    - id: send
      header: Sending
      question: Should it be sent, or only drafted?
      question_type: choice
      reason: A sent message cannot be taken back.
      ask: always
      choices:
        - {id: draft, label: Show me a draft}
        - {id: send, label: Send it}
        - {id: other, label: Something else, is_other: true, details_prompt: "What should happen?"}

- slug: write-announcement
  title: Write an announcement
  description: Settles the audience and channel of a piece of news.
  domain: writing
  examples:
    - Write an announcement
    - Announce the new feature to our customers
    - Draft a press release
    - Write the monthly newsletter
    - Write the release notes
    - Tell everyone about the office move
    - Prepare a company-wide update on the reorganisation
    - Write a status update for stakeholders
    - Put together the changelog for this version
    - Announce the price change
    - Let all employees know about the new policy
    - Write a memo to staff
    - Notify our users of the planned maintenance
    - Draft the investor update
    - Announce our new head of sales
    - Send out the newsletter
    - Let everyone know that the office is closed
    - Tell our customers about the outage
    - Write the weekly update
  questions:
    - id: facts
      header: Facts
      question: What is the news, and from when does it apply?
      question_type: text
      reason: Readers first want to know what changes for them.
    - id: audience
      header: Audience
      question: Who is it for?
      question_type: choice
      reason: Insiders can be told what outsiders cannot.
      choices:
        - {id: staff, label: Staff, aliases: [employees, the team, the company]}
        - {id: customers, label: Customers, aliases: [users]}
        - {id: press, label: The press}
        - {id: stakeholders, label: Investors or stakeholders, aliases: [investors, stakeholders]}
        - {id: other, label: Something else, is_other: true, details_prompt: "Who?"}
    - id: channel
      header: Channel
      question: Where will it appear?
      question_type: multi_choice
      reason: Each place has its own length.
      ask: always
      choices:
        - {id: email, label: In an e-mail}
        - {id: chat, label: In a chat channel}
        - {id: site, label: On our website}
        - {id: product, label: Inside the product}
        - {id: other, label: Something else, is_other: true, details_prompt: "Where?"}

- slug: summarise
  title: Summarise something
  description: Settles the length and focus of a summary.
  domain: writing
  examples:
    - Summarise this document
    - Summarize the article
    - Give me the key points of this report
    - TL;DR of this thread
    - Write up the meeting notes
    - Condense this paper into a few paragraphs
    - What are the main takeaways from the call
    - Write an executive summary
    - Recap the transcript for me
    - Give me the gist of these emails
    - Summarise the contract
    - Summarise this week's support tickets
    - Summarise the sales call
    - Summarize the customer feedback
    - Summarize the research paper
    - Boil this down for me
    - Sum up the Slack discussion
    - Give me a short version of the policy
    - Pull the action items out of the minutes
    - Catch me up on what I missed
    - Boil down this long contract
    - What is the short version
    - Condense these notes
    - Give me the highlights
    - Digest this PDF for me
  questions:
    - id: length
      header: Length
      question: How long should the summary be?
      question_type: choice
      reason: It decides what has to be left out.
      choices:
        - {id: sentences, label: Two or three sentences}
        - {id: bullets, label: A few bullet points, aliases: [bullet points, bullets]}
        - {id: page, label: One page, aliases: [one-pager]}
        - {id: other, label: Something else, is_other: true, details_prompt: "How long?"}
    - id: focus
      header: Focus
      question: What should it bring out?
      question_type: choice
      reason: A summary for a purpose keeps other things than a general one.
      choices:
        - {id: main, label: The main points, aliases: [key points, main takeaways]}
        - {id: actions, label: Decisions and action items, aliases: [action items]}
        - {id: risks, label: Risks and open questions}
        - {id: figures, label: The key figures}
        - {id: other, label: Something else, is_other: true, details_prompt: "What?"}
    - id: reader
      header: Reader
      question: Who is it for?
      question_type: choice
      reason: It decides which terms need explaining.
      choices:
        - {id: me, label: Just me, aliases: [myself]}
        - {id: leadership, label: Leadership, aliases: [executives, the board, management, my boss]}
        - {id: newcomer, label: Someone new to the subject}
        - {id: other, label: Something else, is_other: true, details_prompt: "Who?"}

- slug: translate
  title: Translate a text
  description: Settles the language, register and freedom of a translation.
  domain: writing
  examples:
    - Translate this
    - Translate the document into Spanish
    - I need this email in German
    - Localise the app for Japan
    - Can you put our website into French
    - Make a Portuguese version of the manual
    - Translate the contract from Italian to English
    - Translate the slides
    - Translate the privacy policy to Polish
    - Translate our help articles
    - Translate the product descriptions into Chinese
    - Translate the customer's message
    - Translate the newsletter
    - What does this say in English
    - Turn this into Spanish
    - We need this in Japanese
    - Do a Dutch version
    - Localize the interface
  questions:
    - id: language
      header: Language
      question: Which language should it be translated into?
      question_type: multi_choice
      reason: Name the country too if it matters, as with Portuguese in Brazil.
      choices:
        - {id: english, label: English}
        - {id: spanish, label: Spanish}
        - {id: french, label: French}
        - {id: german, label: German}
        - {id: other, label: Something else, is_other: true, details_prompt: "Which language?"}
    - id: register
      header: Register
      question: How should the reader be addressed?
      question_type: choice
      reason: Many languages have a formal and a familiar “you”.
      choices:
        - {id: formal, label: Formally}
        - {id: informal, label: Informally}
        - {id: same, label: As in the original}
        - {id: other, label: Something else, is_other: true, details_prompt: "How?"}
    - id: freedom
      header: Closeness
      question: How close should it stay to the original?
      question_type: choice
      reason: A contract must be exact, and an advertisement must sound native.
      choices:
        - {id: exact, label: As exact as possible, aliases: [word for word]}
        - {id: natural, label: "Natural, with the same meaning"}
        - {id: adapted, label: "Adapted, with local examples and units"}
        - {id: other, label: Something else, is_other: true, details_prompt: "How close?"}

- slug: make-slides
  title: Make a presentation
  description: Settles the audience, aim and length of a presentation.
  domain: writing
  examples:
    - Make a presentation
    - Create slides for the board meeting
    - Put together a pitch deck
    - I need a PowerPoint about our roadmap
    - Prepare a talk for the conference
    - Turn this report into a slide deck
    - Build a deck for the quarterly review
    - Make training slides for new staff
    - Slides for the all-hands
    - Make a deck on our hiring plans
    - Create a presentation about the new architecture
    - Prepare a sales deck
    - Do a few slides on the results
    - I have to present to the client on Friday
  questions:
    - id: topic
      header: Topic
      question: What is it about?
      question_type: text
      reason: One main message holds a talk together.
      ask: when_bare
    - id: audience
      header: Audience
      question: Who is it for?
      question_type: choice
      reason: It decides what they already know and care about.
      choices:
        - {id: colleagues, label: Colleagues, aliases: [the team, my team, staff]}
        - {id: leadership, label: Leadership, aliases: [the board, executives, management]}
        - {id: customers, label: Customers, aliases: [client, prospects]}
        - {id: investors, label: Investors}
        - {id: other, label: Something else, is_other: true, details_prompt: "Who?"}
    - id: aim
      header: Aim
      question: What should it achieve?
      question_type: choice
      reason: Persuading and informing are built in different orders.
      ask: always
      choices:
        - {id: decide, label: Win a decision, requires_details: true, details_prompt: "Which?"}
        - {id: inform, label: Bring them up to date}
        - {id: teach, label: Teach something}
        - {id: other, label: Something else, is_other: true, details_prompt: "What?"}
    - id: length
      header: Length
      question: How long is the talk?
      question_type: choice
      reason: A slide takes about two minutes.
      choices:
        - {id: short, label: 5 minutes}
        - {id: medium, label: 15 minutes}
        - {id: long, label: 30 minutes}
        - {id: read, label: "It will be read, not presented"}
        - {id: other, label: Something else, is_other: true, details_prompt: "How long?"}

- slug: write-article
  title: Write an article or a blog post
  description: Settles the readers, length and aim of an article.
  domain: writing
  examples:
    - Write a blog post
    - Write an article about remote work
    - Draft a post for our company blog
    - I need an essay on climate policy
    - Write a thought leadership piece on AI
    - Create a case study about our customer
    - Write an SEO article on choosing a mattress
    - Blog about our new release
    - Write a blog post on database indexing
    - Write a post about what we learned from the outage
    - Draft an article on hiring
    - Write a white paper
    - Write an op-ed
  questions:
    - id: topic
      header: Topic
      question: What is it about, and what is your view?
      question_type: text
      reason: A point of view sets it apart from what is already written.
      ask: when_bare
    - id: readers
      header: Readers
      question: Who is it for?
      question_type: choice
      reason: It sets the depth and the vocabulary.
      choices:
        - {id: general, label: General readers, aliases: [beginners]}
        - {id: experts, label: People in the field, aliases: [experts, developers]}
        - {id: buyers, label: Possible customers, aliases: [prospects]}
        - {id: other, label: Something else, is_other: true, details_prompt: "Who?"}
    - id: length
      header: Length
      question: How long should it be?
      question_type: choice
      reason: It decides how many points fit.
      choices:
        - {id: short, label: About 500 words, aliases: [500 words]}
        - {id: medium, label: "About 1,000 words", aliases: [1000 words, "1,000 words"]}
        - {id: long, label: "2,000 words or more", aliases: [2000 words, long-form]}
        - {id: other, label: Something else, is_other: true, details_prompt: "How long?"}
    - id: aim
      header: Aim
      question: What is it meant to do?
      question_type: choice
      reason: It shapes the opening and the ending.
      ask: always
      choices:
        - {id: teach, label: Teach something}
        - {id: argue, label: Argue a view}
        - id: attract
          label: Bring visitors from search
          requires_details: true
          details_prompt: "For which search terms?"
        - {id: other, label: Something else, is_other: true, details_prompt: "What?"}

- slug: write-social-post
  title: Write a social media post
  description: Settles the network, aim and voice of a post.
  domain: writing
  examples:
    - Write a social media post
    - Post about our launch on LinkedIn
    - Draft a tweet
    - Write an Instagram caption
    - Come up with some posts for next week's social channels
    - Share the news on Twitter and Facebook
    - Make a thread about our new product
    - Tweet about the new feature
    - Write a LinkedIn post about our funding
    - Post that we are hiring
    - Announce the webinar on social media
    - Make a content calendar for Instagram
  questions:
    - id: topic
      header: Topic
      question: What is it about?
      question_type: text
      reason: A post has room for one thing.
      ask: when_bare
    - id: network
      header: Network
      question: Which network?
      question_type: multi_choice
      reason: Each has its own length and manner.
      choices:
        - {id: linkedin, label: LinkedIn}
        - {id: x, label: X (Twitter), aliases: [Twitter, tweet]}
        - {id: instagram, label: Instagram}
        - {id: facebook, label: Facebook}
        - {id: other, label: Something else, is_other: true, details_prompt: "Which network?"}
    - id: aim
      header: Aim
      question: What should readers do?
      question_type: choice
      reason: It decides the last line.
      ask: always
      choices:
        - {id: click, label: Follow a link, requires_details: true, details_prompt: "Which link?"}
        - {id: discuss, label: Comment or share}
        - {id: notice, label: Only take note}
        - {id: other, label: Something else, is_other: true, details_prompt: "What?"}
    - id: publish
      header: Publishing
      question: Should it be published, or only drafted?
      question_type: choice
      reason: A post is public at once.
      ask: always
      choices:
        - {id: draft, label: Show me a draft}
        - {id: schedule, label: Schedule it, requires_details: true, details_prompt: "For when?"}
        - {id: publish, label: Publish it}
        - {id: other, label: Something else, is_other: true, details_prompt: "What should happen?"}

- slug: write-marketing
  title: Plan or write marketing
  description: Settles the buyers, aim and channels of a campaign or its copy.
  domain: writing
  examples:
    - Create a marketing campaign
    - Write ad copy for our new product
    - Write a product description
    - Come up with a slogan
    - Help me promote our app
    - Plan the product launch campaign
    - Write the text for our landing page
    - We need more leads, make a marketing plan
    - Run some Google ads
    - Write a tagline
    - Launch a Black Friday promotion
    - Set up an email campaign
    - Advertise the new course on Facebook
    - Write a brochure
    - Improve our SEO
    - Get more customers for the shop
    - We need a tagline for the sale
    - Write some ads
    - Promote the event
  questions:
    - id: buyers
      header: Buyers
      question: Who should buy, and why would they choose you?
      question_type: text
      reason: Copy for everyone persuades nobody.
    - id: aim
      header: Aim
      question: What counts as success?
      question_type: choice
      reason: It decides the offer and the call to action.
      ask: always
      choices:
        - {id: awareness, label: More people know of us}
        - {id: leads, label: Sign-ups or enquiries}
        - {id: sales, label: Direct sales}
        - {id: return, label: Customers come back}
        - {id: other, label: Something else, is_other: true, details_prompt: "What?"}
    - id: channels
      header: Channels
      question: Where will it run?
      question_type: multi_choice
      reason: Each channel has its own limits and costs.
      choices:
        - {id: site, label: Our website, aliases: [landing page]}
        - {id: search, label: Search ads, aliases: [Google ads]}
        - {id: social, label: Social media}
        - {id: email, label: E-mail, aliases: [email]}
        - {id: other, label: Something else, is_other: true, details_prompt: "Where?"}

- slug: edit-text
  title: Edit or proofread a text
  description: Settles how much a text may change.
  domain: writing
  examples:
    - Proofread this
    - Edit my draft
    - Make this sound more professional
    - Check the grammar and spelling
    - Rewrite this paragraph so it is clearer
    - Improve my essay
    - Polish the wording of the proposal
    - Shorten this text
    - Give me feedback on my writing
    - Proofread the report
    - Proofread my application
    - Fix the typos in this article
    - Make this message friendlier
    - Reword this so it is less blunt
    - Tighten up the introduction
    - Put this in plain English
    - Copyedit the newsletter
    - Make this email less aggressive
    - Make it shorter
    - Make this sound friendlier
    - Check this for mistakes
    - Punch up this copy
    - Rephrase this
  questions:
    - id: depth
      header: Depth
      question: How much may change?
      question_type: choice
      reason: A deep edit can lose your voice.
      choices:
        - {id: proofread, label: Only spelling and grammar, aliases: [proofread]}
        - {id: wording, label: Wording and flow too}
        - {id: rewrite, label: "Anything, including the structure"}
        - {id: other, label: Something else, is_other: true, details_prompt: "How much?"}
    - id: reader
      header: Reader
      question: Who is the text for?
      question_type: choice
      reason: Good wording depends on the reader.
      choices:
        - {id: colleagues, label: Colleagues, aliases: [my boss, the team]}
        - {id: customers, label: Customers, aliases: [client]}
        - {id: public, label: The public}
        - {id: academic, label: An examiner or a journal}
        - {id: other, label: Something else, is_other: true, details_prompt: "Who?"}
    - id: changes
      header: Changes
      question: How do you want the changes?
      question_type: choice
      reason: Marked changes can be refused one by one.
      ask: always
      choices:
        - {id: clean, label: As a finished text}
        - {id: marked, label: Marked in the text}
        - {id: comments, label: As suggestions only}
        - {id: other, label: Something else, is_other: true, details_prompt: "How?"}

- slug: write-proposal
  title: Write a proposal
  description: Settles who decides on a proposal, and what it asks for.
  domain: writing
  examples:
    - Write a proposal
    - Draft a project proposal for the client
    - Prepare a grant application
    - Write a business case for the new tool
    - Respond to this RFP
    - Put together a quote and statement of work
    - Write a business plan
    - Write a bid for the tender
    - Pitch my idea to management in writing
    - Draft a sales proposal
    - Prepare a funding request
    - Write a partnership proposal
  questions:
    - id: ask
      header: The ask
      question: What exactly should be approved, and at what cost?
      question_type: text
      reason: Everything else in a proposal supports that.
    - id: decider
      header: Decider
      question: Who is it for?
      question_type: choice
      reason: Each weighs other things.
      choices:
        - {id: client, label: A client, aliases: [customer]}
        - {id: management, label: Our management, aliases: [leadership, the board, my boss]}
        - {id: funder, label: A funder or an investor, aliases: [investors]}
        - {id: other, label: Something else, is_other: true, details_prompt: "Who?"}
    - id: form
      header: Form
      question: Is there a required form?
      question_type: choice
      reason: A proposal that ignores it is often not read.
      ask: always
      choices:
        - id: template
          label: "Yes, a template or a list of criteria"
          requires_details: true
          details_prompt: "Where is it?"
        - {id: short, label: "No, keep it to a page or two"}
        - {id: full, label: "No, write a full document"}
        - {id: other, label: Something else, is_other: true, details_prompt: "Which form?"}

- slug: write-application
  title: Write a CV or a cover letter
  description: Settles the job that an application aims at.
  domain: writing
  examples:
    - Write my resume
    - Update my CV
    - Write a cover letter
    - Help me apply for this job
    - Tailor my résumé to the role
    - Improve my LinkedIn profile for recruiters
    - Polish my resume
    - Draft a job application
    - Make my CV stand out
  questions:
    - id: role
      header: Job
      question: Which job is it for? Paste the advertisement if there is one.
      question_type: text
      reason: An application is read against it.
    - id: source
      header: Your history
      question: Where are the facts about you?
      question_type: choice
      reason: Nothing about your experience should be made up.
      ask: always
      choices:
        - {id: cv, label: In a CV that I will provide}
        - {id: profile, label: In an online profile, requires_details: true, details_prompt: "Where?"}
        - {id: interview, label: Ask me for them}
        - {id: other, label: Something else, is_other: true, details_prompt: "Where?"}
    - id: stress
      header: Emphasis
      question: What should stand out?
      question_type: choice
      reason: The first lines decide whether the rest is read.
      ask: always
      choices:
        - {id: results, label: Results in similar jobs}
        - {id: skills, label: Skills that carry over to a new field}
        - {id: education, label: Education and projects}
        - {id: other, label: Something else, is_other: true, details_prompt: "What?"}
