- slug: schedule-meeting
  title: Schedule a meeting
  description: Settles who meets, when and for how long.
  domain: office
  examples:
    - Schedule a meeting
    - Set up a call with the client
    - Find a time for us to meet next week
    - Book a one-to-one with Dana
    - Put a team sync on the calendar
    - Arrange a meeting with the design team on Friday
    - Send a calendar invite for the kickoff
    - Reschedule my meeting with Tom
    - Get everyone together for a retro
    - Schedule the interviews
    - Schedule a demo with the prospect
    - Set up a weekly check-in
    - Grab half an hour with Kim
    - Book a meeting room
    - Find a slot for the budget review
    - Move our call to another day
    - Set up a meeting to discuss the roadmap
    - Organise a catch-up with the agency
    - Find a time for me and the team
    - Get 30 minutes with Alex
    - Put something in the diary with the lawyers
    - Set up a 1:1
    - I need to talk to finance this week, set it up
    - Book a call
  vocabulary: [call sync chat catch-up slot]
  questions:
    - id: people
      header: People
      question: Who is the meeting with?
      question_type: text
      reason: Only the calendars of those who must come need to agree.
    - id: when
      header: When
      question: When should it be?
      question_type: text
      reason: A range of days gives the best chance of a free slot.
    - id: length
      header: Length
      question: How long should it last?
      question_type: choice
      reason: Short slots are easier to find.
      choices:
        - {id: quarter, label: 15 minutes}
        - {id: half, label: 30 minutes, aliases: [half an hour, 30 min]}
        - {id: hour, label: 1 hour, aliases: [60 minutes, one hour]}
        - {id: other, label: Something else, is_other: true, details_prompt: "How long?"}
    - id: place
      header: Place
      question: How do you meet?
      question_type: choice
      reason: It needs a link or a room.
      choices:
        - {id: video, label: Video call, aliases: [Zoom, Google Meet]}
        - {id: in_person, label: In person, aliases: [face to face]}
        - {id: phone, label: Phone call}
        - {id: other, label: Something else, is_other: true, details_prompt: "How?"}

- slug: book-travel
  title: Plan or book a trip
  description: Settles the destination, dates and budget of a trip.
  domain: office
  examples:
    - Book a trip
    - Book me a flight to Berlin
    - Plan a business trip to Tokyo next month
    - Find a hotel near the conference
    - Arrange my travel to the client's office
    - Plan a holiday
    - I need a train ticket to Paris
    - Make an itinerary for a week in Italy
    - Help me plan our family vacation
    - Book a hotel
    - Find flights to New York
    - Book a rental car
    - Get me to London for Tuesday's meeting
    - Sort out travel for the conference
    - Plan a weekend away
    - Change my flight
    - Find somewhere to stay in Madrid
    - I have to be in Chicago on the 14th
    - Get me a flight home
    - Sort out a hotel for the team
    - Plan my trip to Japan
  questions:
    - id: destination
      header: Destination
      question: Where are you travelling to?
      question_type: text
      reason: Everything else depends on it.
    - id: dates
      header: Dates
      question: On which dates do you leave and return, and from where?
      question_type: text
      reason: A day's leeway can change the price a lot.
      ask: always
    - id: priority
      header: Priority
      question: What matters most?
      question_type: choice
      reason: The cheapest way is rarely the quickest.
      choices:
        - {id: price, label: The lowest price, aliases: [cheapest, cheap]}
        - {id: time, label: The least travel time, aliases: [fastest]}
        - {id: comfort, label: Comfort}
        - {id: flexible, label: Being able to cancel, aliases: [refundable]}
        - {id: other, label: Something else, is_other: true, details_prompt: "What?"}
    - id: booking
      header: Booking
      question: Should it be booked, or do you want options first?
      question_type: choice
      reason: Many fares cannot be refunded.
      ask: always
      choices:
        - {id: options, label: Show me options}
        - id: book
          label: "Book it, within a budget"
          requires_details: true
          details_prompt: "Up to how much, and for whom?"
        - {id: other, label: Something else, is_other: true, details_prompt: "What should happen?"}

- slug: plan-event
  title: Plan an event
  description: Settles the size, date and budget of an event.
  domain: office
  examples:
    - Plan an event
    - Plan our team offsite
    - Organise the holiday party
    - Arrange a team dinner
    - Find a venue for the workshop
    - Help me plan a birthday party
    - We want to host a customer meetup
    - Organise a conference for 200 people
    - Set up a team-building day
    - Plan a webinar
    - Organise a farewell party
    - Plan the company retreat
    - Arrange catering for the training day
    - Put on a hackathon
    - Plan our wedding
    - Organise a team lunch
    - Set up a launch event
    - Book a restaurant for the team
    - Organise a leaving do
    - Do something for the team's anniversary
    - Sort out the Christmas party
    - Order food for the meetup
  questions:
    - id: guests
      header: Guests
      question: How many people will come?
      question_type: text
      reason: It rules most venues in or out.
    - id: when
      header: When
      question: When should it be?
      question_type: text
      reason: Good venues are booked months ahead.
    - id: budget
      header: Budget
      question: What is the budget?
      question_type: text
      reason: It sets what is worth looking at.
    - id: help
      header: Help with
      question: What should be arranged?
      question_type: multi_choice
      reason: Some of it may be settled already.
      ask: always
      choices:
        - {id: venue, label: The venue}
        - {id: food, label: Food and drink}
        - {id: programme, label: The programme}
        - {id: invitations, label: Invitations}
        - {id: travel, label: Travel and lodging}
        - {id: other, label: Something else, is_other: true, details_prompt: "What?"}

- slug: make-purchase
  title: Buy something
  description: Settles the needs, budget and authority for a purchase.
  domain: office
  examples:
    - Buy a laptop
    - Order new monitors for the office
    - Find me the best noise-cancelling headphones
    - We need to purchase more software licences
    - Order office supplies
    - Get quotes from vendors for new chairs
    - Which phone should I buy
    - Choose a CRM tool for us
    - Pick a gift for a colleague
    - Raise a purchase order
    - Buy a new printer
    - Order a keyboard for Sam
    - Get a new desk
    - We have run out of coffee
    - Purchase a subscription to the design tool
    - Order branded T-shirts
    - Find a supplier for packaging
    - Recommend a good camera
    - Reorder business cards
    - Compare prices for a projector
    - Get a standing desk for Maria
    - We are out of toner
    - I need a new laptop
    - Get more chairs
    - Buy flowers for Jo
    - Find us a cheaper phone plan
    - Get us some more seats for the design tool
  questions:
    - id: needs
      header: Needs
      question: What must it be able to do, and how many are needed?
      question_type: text
      reason: Firm needs rule out most of the market.
    - id: budget
      header: Budget
      question: What is the budget?
      question_type: text
      reason: There is a best choice at every price.
    - id: priority
      header: Priority
      question: What matters most?
      question_type: choice
      reason: It settles the choice among those that qualify.
      choices:
        - {id: price, label: The lowest price, aliases: [cheapest]}
        - {id: quality, label: Quality and long life}
        - {id: delivery, label: Quick delivery}
        - {id: standard, label: Matching what we already have}
        - {id: other, label: Something else, is_other: true, details_prompt: "What?"}
    - id: order
      header: Ordering
      question: Should it be ordered, or do you want a shortlist?
      question_type: choice
      reason: Money should be spent only on your word.
      ask: always
      choices:
        - {id: shortlist, label: Show me a shortlist}
        - {id: order, label: Order the best one}
        - {id: other, label: Something else, is_other: true, details_prompt: "What should happen?"}

- slug: hire
  title: Hire someone
  description: Settles the level, terms and next step for a vacancy.
  domain: office
  examples:
    - Hire a developer
    - We need to recruit a new designer
    - Write a job description
    - Post a job ad for a sales manager
    - Find candidates for the open role
    - Screen these applications
    - Prepare interview questions for the analyst position
    - Help me fill the marketing vacancy
    - Find a freelancer
    - We need another engineer
    - Hire a contractor for the redesign
    - Recruit an office manager
    - Source candidates on LinkedIn
    - Open a position for a data analyst
    - Shortlist the CVs
    - Find us an intern
    - We need someone for support
    - Find me a designer
    - Write a job posting
    - Set up the interview process for the new role
  vocabulary: [engineer developer designer manager analyst accountant marketer role position]
  questions:
    - id: skills
      header: Must-haves
      question: What must this person be able to do from the start?
      question_type: text
      reason: A short list of real needs draws better applicants.
    - id: level
      header: Level
      question: Which level?
      question_type: choice
      reason: It sets the pay, and where to look.
      choices:
        - {id: junior, label: Junior, aliases: [entry-level, graduate]}
        - {id: mid, label: Mid-level}
        - {id: senior, label: Senior}
        - {id: lead, label: Head of a team}
        - {id: other, label: Something else, is_other: true, details_prompt: "Which level?"}
    - id: place
      header: Place
      question: Where will they work?
      question_type: choice
      reason: It decides who can apply.
      choices:
        - {id: remote, label: Remote, aliases: [remotely]}
        - {id: hybrid, label: Hybrid}
        - {id: on_site, label: On site, aliases: [on-site, onsite]}
        - {id: other, label: Something else, is_other: true, details_prompt: "Where?"}
    - id: pay
      header: Pay
      question: What is the pay range?
      question_type: text
      reason: Some places require it in the advertisement.
      required: false

- slug: onboard-colleague
  title: Onboard a new colleague
  description: Settles what a new colleague needs, and by when.
  domain: office
  examples:
    - Onboard a new employee
    - We have a new hire starting on Monday
    - Make an onboarding plan
    - Get everything ready for the new joiner
    - Prepare the first week for our intern
    - Create an onboarding checklist for engineers
    - Onboard Maya
    - Someone joins the team next month
    - Get the new starter set up
    - Write a 30-60-90 day plan for the new manager
    - Lena joins next week, get her set up
    - The new hire starts soon
  questions:
    - id: role
      header: Role
      question: What is their role, and in which team?
      question_type: text
      reason: Equipment and access follow from the role.
    - id: start
      header: First day
      question: When do they start?
      question_type: text
      reason: Equipment can take weeks to arrive.
    - id: needs
      header: Needs
      question: What should be prepared?
      question_type: multi_choice
      reason: Different people provide each.
      ask: always
      choices:
        - {id: accounts, label: Accounts and access}
        - {id: equipment, label: Equipment}
        - {id: plan, label: A plan for the first weeks}
        - {id: paperwork, label: Paperwork}
        - {id: other, label: Something else, is_other: true, details_prompt: "What?"}

- slug: issue-refund
  title: Refund a customer
  description: Settles the order, amount and method of a refund.
  domain: office
  examples:
    - Refund the customer
    - Issue a refund for this order
    - Give them their money back
    - The customer was charged twice, reverse one payment
    - Process a return
    - Credit the client for the outage
    - A buyer wants a refund for a damaged item
    - Cancel the order and refund it
    - Refund order 1042
    - Refund the last payment
    - Process the refund
    - Give a partial refund
    - Reimburse the customer for shipping
    - She wants her money back for the subscription
    - Give this customer their money back
    - Refund them
    - Undo that charge
  questions:
    - id: order
      header: Order
      question: Which order or payment is it?
      question_type: text
      reason: A customer may have several.
    - id: amount
      header: Amount
      question: How much should be refunded?
      question_type: choice
      reason: A refund cannot be called back.
      choices:
        - {id: full, label: The full amount, aliases: [full refund, in full]}
        - {id: partial, label: A part, requires_details: true, details_prompt: "How much?"}
        - {id: other, label: Something else, is_other: true, details_prompt: "How much?"}
    - id: method
      header: Method
      question: How should it be paid?
      question_type: choice
      reason: Credit keeps the money with you, but a customer may have a right to cash.
      choices:
        - {id: original, label: To the original payment method, aliases: [original card]}
        - {id: credit, label: Store credit}
        - {id: other, label: Something else, is_other: true, details_prompt: "How?"}
    - id: reason
      header: Reason
      question: What is the reason?
      question_type: choice
      reason: It decides whether goods come back, and how it is booked.
      choices:
        - {id: faulty, label: Faulty or damaged, aliases: [damaged, defective]}
        - {id: missing, label: It never arrived}
        - {id: billing, label: A billing mistake, aliases: [charged twice, double charge]}
        - {id: goodwill, label: Goodwill}
        - {id: other, label: Something else, is_other: true, details_prompt: "What reason?"}

- slug: claim-expenses
  title: Claim or reimburse expenses
  description: Settles what was spent, the proof and who bears it.
  domain: office
  examples:
    - Submit my expenses
    - Reimburse me for the taxi
    - File an expense report for the trip
    - Approve the team's expense claims
    - Pay Jordan back for the client lunch
    - Process these receipts
    - I need to claim my travel costs
    - Expense this dinner
    - Do my expenses
    - Claim mileage
    - Reimburse Alex for the hotel
    - Get my conference fee reimbursed
    - Get me paid back for the flight
    - Put in my receipts from the trip
  questions:
    - id: amount
      header: Expenses
      question: What was spent, when, and in which currency?
      question_type: text
      reason: Each item is checked against the policy.
      ask: always
    - id: receipts
      header: Receipts
      question: Are there receipts?
      question_type: choice
      reason: Tax can be reclaimed only with them.
      ask: always
      choices:
        - {id: all, label: "Yes, for everything"}
        - {id: some, label: For some of it}
        - {id: none, label: "No"}
        - {id: other, label: Something else, is_other: true, details_prompt: "What proof is there?"}
    - id: charge
      header: Charged to
      question: Who bears the cost?
      question_type: choice
      reason: It decides who has to approve.
      ask: always
      choices:
        - {id: team, label: The team's budget}
        - {id: project, label: A project, requires_details: true, details_prompt: "Which?"}
        - {id: client, label: A client, requires_details: true, details_prompt: "Which?"}
        - {id: other, label: Something else, is_other: true, details_prompt: "Who?"}

- slug: send-invoice
  title: Invoice a customer
  description: Settles the items and terms of an invoice.
  domain: office
  examples:
    - Create an invoice
    - Invoice the client for last month's work
    - Bill Acme for the project
    - Send out this month's invoices
    - Generate an invoice for the consulting hours
    - Prepare a bill for the customer
    - Send an invoice
    - Invoice Initech for March
    - Raise an invoice for the deposit
    - Bill them for the extra hours
    - Bill Globex for October
    - Get the invoice out
  questions:
    - id: items
      header: Items
      question: Who is billed, for what, and at which prices?
      question_type: text
      reason: An invoice with a wrong name or order number is sent back.
      ask: always
    - id: terms
      header: Terms
      question: When is payment due?
      question_type: choice
      reason: A contract may already say.
      choices:
        - {id: receipt, label: On receipt}
        - {id: days_14, label: Net 14, description: Within 14 days.}
        - {id: days_30, label: Net 30, description: Within 30 days.}
        - {id: other, label: Something else, is_other: true, details_prompt: "When?"}
    - id: tax
      header: Tax
      question: Does tax apply?
      question_type: choice
      reason: It depends on where both sides are.
      ask: always
      choices:
        - {id: added, label: "Yes, on top of the prices", requires_details: true, details_prompt: "At which rate?"}
        - {id: included, label: "Yes, included in the prices", requires_details: true, details_prompt: "At which rate?"}
        - {id: none, label: "No"}
        - {id: other, label: Something else, is_other: true, details_prompt: "What applies?"}
    - id: send
      header: Sending
      question: Should it be sent, or only drafted?
      question_type: choice
      reason: An issued invoice can be corrected only with a credit note.
      ask: always
      choices:
        - {id: draft, label: Show me a draft}
        - {id: send, label: Send it}
        - {id: other, label: Something else, is_other: true, details_prompt: "What should happen?"}

- slug: answer-customer
  title: Answer a customer's complaint
  description: Settles what may be offered to a customer with a problem.
  domain: office
  examples:
    - Handle this customer complaint
    - Respond to the support ticket
    - Deal with an angry customer
    - Reply to the bad review
    - A client is unhappy and threatens to cancel
    - Answer the open support requests
    - Follow up on the escalation from the customer
    - A customer is upset about a late order
    - Respond to this complaint
    - Calm down the client who wrote in
    - Answer this one-star review
    - Help this customer with their problem
  questions:
    - id: fault
      header: Our position
      question: Was it our fault?
      question_type: choice
      reason: An admission in writing is hard to withdraw.
      ask: always
      choices:
        - {id: ours, label: "Yes"}
        - {id: not_ours, label: "No"}
        - {id: unknown, label: That is not known yet}
        - {id: other, label: Something else, is_other: true, details_prompt: "What is our position?"}
    - id: offer
      header: Offer
      question: What may be offered?
      question_type: choice
      reason: A promise to a customer has to be kept.
      ask: always
      choices:
        - {id: explanation, label: Only an explanation}
        - {id: fix, label: A fix or a replacement}
        - {id: money, label: A credit or a refund, requires_details: true, details_prompt: "Up to how much?"}
        - {id: other, label: Something else, is_other: true, details_prompt: "What?"}
    - id: send
      header: Sending
      question: Should the reply be sent, or only drafted?
      question_type: choice
      reason: A sent reply cannot be taken back.
      ask: always
      choices:
        - {id: draft, label: Show me a draft}
        - {id: send, label: Send it}
        - {id: other, label: Something else, is_other: true, details_prompt: "What should happen?"}

- slug: plan-project
  title: Plan a project
  description: Settles the goal, limits and detail of a plan.
  domain: office
  examples:
    - Make a project plan
    - Create a roadmap for next quarter
    - Break this work down into tasks
    - Plan the next sprint
    - Put together a timeline with milestones
    - Prioritise the backlog
    - Estimate how long the project will take
    - Help me set our goals and OKRs
    - Plan the migration project
    - Lay out the steps for the relaunch
    - Draft a product roadmap
    - Make a Gantt chart
    - Scope the work for the redesign
    - Write a rollout plan
    - Turn this spec into tickets
  questions:
    - id: done
      header: Goal
      question: What must be true when it is done?
      question_type: text
      reason: Tasks are worked out backwards from that.
    - id: fixed
      header: Fixed
      question: What cannot move?
      question_type: choice
      reason: When the plan slips, something else has to give.
      ask: always
      choices:
        - {id: date, label: The date, requires_details: true, details_prompt: "Which date?"}
        - {id: scope, label: The scope}
        - {id: budget, label: The budget}
        - {id: other, label: Something else, is_other: true, details_prompt: "What?"}
    - id: team
      header: People
      question: Who can work on it, and for how much of their time?
      question_type: text
      reason: Dates mean nothing without that.
      ask: always
    - id: detail
      header: Detail
      question: How detailed should the plan be?
      question_type: choice
      reason: Detail far ahead is soon out of date.
      choices:
        - {id: milestones, label: Milestones only}
        - {id: tasks, label: Tasks with owners and estimates}
        - {id: other, label: Something else, is_other: true, details_prompt: "How detailed?"}

- slug: make-survey
  title: Make a survey
  description: Settles who is asked, and what the answers are for.
  domain: office
  examples:
    - Create a survey
    - Make a customer feedback form
    - Write a questionnaire for our employees
    - Run a poll to see what people think
    - Collect feedback from users after the launch
    - Set up an NPS survey
    - Survey the team
    - Poll the staff about the new office
    - Ask customers how satisfied they are
    - Make a feedback form for the event
  questions:
    - id: decision
      header: Purpose
      question: What will you decide from the answers?
      question_type: text
      reason: A question that changes no decision can be left out.
    - id: people
      header: Asked
      question: Who should be asked?
      question_type: choice
      reason: It decides the wording, and how to reach them.
      choices:
        - {id: customers, label: Customers, aliases: [users]}
        - {id: staff, label: Employees, aliases: [staff]}
        - {id: attendees, label: Attendees}
        - {id: other, label: Something else, is_other: true, details_prompt: "Who?"}
    - id: anonymous
      header: Names
      question: Are answers anonymous?
      question_type: choice
      reason: People are franker without their name, but cannot be followed up.
      choices:
        - {id: anonymous, label: Anonymous}
        - {id: named, label: With names}
        - {id: optional, label: Each person decides}
        - {id: other, label: Something else, is_other: true, details_prompt: "How?"}

- slug: draft-contract
  title: Draft or review a contract or a policy
  description: Settles the side, law and worries behind a legal text.
  domain: legal
  examples:
    - Review this contract
    - Draft a service agreement for a freelancer
    - Check the vendor's terms before we sign
    - Write a privacy policy
    - We need terms and conditions for the website
    - Look over the lease for risks
    - Write a remote work policy
    - Prepare an employment contract
    - Review the supplier agreement
    - Draft a consulting contract
    - Redline this master services agreement
    - Update our terms of service
    - Draft a data processing agreement
    - Write an expenses policy
    - Look over this MSA
    - Draw up a contract
    - Is this agreement safe to sign
  questions:
    - id: side
      header: Your side
      question: Which party are you, and who is on the other side?
      question_type: text
      reason: The same clause helps one side and harms the other.
      ask: always
    - id: law
      header: Law
      question: Which country's or state's law applies?
      question_type: text
      reason: What is valid differs from place to place.
      ask: always
    - id: concerns
      header: Concerns
      question: What matters most?
      question_type: multi_choice
      reason: Those clauses get the closest attention.
      ask: always
      choices:
        - {id: money, label: Payment}
        - {id: liability, label: Liability}
        - {id: exit, label: Ending it}
        - {id: rights, label: Ownership and data}
        - {id: other, label: Something else, is_other: true, details_prompt: "What?"}
