slug: team-offsite
title: Plan a team offsite
description: Settles the size, length and place before any venue is contacted.
domain: planning
examples:
  - (plan|organise|arrange) [team] (offsite|retreat)
questions:
  - id: people
    header: People
    question: How many people are coming?
    question_type: text
    format: integer
    reason: It rules most venues in or out.
  - id: length
    header: Length
    question: Duration?
    question_type: choice
    choices:
      - {id: one_day, label: One day}
      - {id: two_days, label: Two days}
      - {id: other, label: Another length, is_other: true, details_prompt: "How long?"}
  - id: place
    header: Place
    question: Where should it be?
    question_type: choice
    reason: Travel is usually the largest cost.
    choices:
      - {id: near_office, label: Near the office, description: Nobody needs a hotel.}
      - {id: countryside, label: In the countryside, description: Up to two hours away.}
      - {id: other, label: Somewhere else, is_other: true, details_prompt: "Where?"}
glossary:
  offsite: Time that a team spends working together away from its usual workplace.
result:
  variants:
    - text: "An offsite for {{ people }} people. Length: {{ length }}. Place: {{ place }}."
