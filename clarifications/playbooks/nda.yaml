slug: nda
title: Draft a non-disclosure agreement
description: Collects the five terms that every NDA needs.
domain: legal
examples:
  - NDA [agreement]
  - (confidentiality|secrecy|confidential disclosure) (agreement|terms|deal|document|paperwork|undertaking|form)
  - (agreement|sign|paperwork) (confidential|secret|secrets|under wraps)
  - (agreement|sign) (stop|prevent|not) (disclose|leak|share)
  - N.D.A [make]
  - Draft an NDA for a new vendor
  - We need a mutual non-disclosure agreement
  - Get the contractor to sign something before we share our plans
  - Protect our trade secrets when we talk to a partner
vocabulary: [draft write prepare create draw put together new standard simple template party company sign]
questions:
  - id: parties
    header: Parties
    question: Who are the parties to the agreement?
    question_type: text
    reason: An NDA binds only those it names, so use full legal names.
    detect: ["(between|for|parties|by|covering) {proper_names}", "NDA {proper_names}"]
  - id: kind
    header: Direction
    question: Is the NDA mutual or one-way?
    question_type: choice
    reason: It decides who must keep whose secrets.
    choices:
      - id: mutual
        label: Mutual
        description: Both sides share confidential information, and both must protect it.
        aliases: [two-way, bilateral, reciprocal, both ways]
      - id: one_way
        label: One-way
        description: Only one side shares confidential information, and the other must protect it.
        aliases: [unilateral, one-sided, one way]
    detect: ["{choice}"]
  - id: start_date
    header: Start date
    question: On what date does it take effect?
    question_type: text
    format: date
    reason: Information shared before this date may not be covered.
    detect: ["[starting|start date|effective|effective date|beginning|commencing|dated] [from|on|as of] {date}"]
  - id: duration
    header: Duration
    question: How long must the information stay confidential?
    question_type: choice
    reason: The duty ends after this time. Two to five years is usual.
    choices:
      - {id: 1_year, label: 1 year, description: For information that dates quickly., aliases: [12 months]}
      - {id: 2_years, label: 2 years, description: Usual for business talks., aliases: [24 months]}
      - {id: 3_years, label: 3 years, description: Usual for longer projects., aliases: [36 months]}
      - {id: 5_years, label: 5 years, description: For technical information that keeps its value.}
      - id: indefinite
        label: Indefinitely
        description: For trade secrets. Some courts will not enforce it for other information.
        aliases: [forever, perpetual, no end date]
      - {id: other, label: Another period, is_other: true, details_prompt: "How long?"}
    detect:
      - (for|lasting|term|duration|period|valid|expires after|runs) [of|for] {duration}
      - "{duration} (term|duration|period|NDA|mutual|one-way|confidentiality)"
    detect_choices:
      1_year: [1 year, one year]
      2_years: [2 years, two years]
      3_years: [3 years, three years]
      5_years: [5 years, five years]
      indefinite: [(indefinitely|forever|perpetual|in perpetuity|no end date)]
  - id: governing_law
    header: Governing law
    question: Which law governs the agreement?
    question_type: choice
    reason: It decides whose rules apply in a dispute.
    choices:
      - {id: california, label: California, description: "Limits terms that restrict competition.", aliases: [Californian]}
      - {id: delaware, label: Delaware, description: Where many US companies are incorporated.}
      - {id: new_york, label: New York, description: Common for finance and US commercial contracts., aliases: [NY]}
      - id: england_wales
        label: England and Wales
        description: Common for UK and international contracts.
        aliases: [England, English]
      - {id: other, label: Somewhere else, is_other: true, details_prompt: "Which country or state?"}
    detect:
      - "[governed by|under] ({choice}|{proper_name}) [state] (law|jurisdiction)"
      - (law|jurisdiction|governing law|governed by law) [of] [state of] ({choice}|{proper_name})
      - governed (by|in) {choice}
glossary:
  NDA: A non-disclosure agreement, a contract to keep shared information secret.
  mutual: Both sides share confidential information, and each must protect the other's.
  one-way: Only one side shares confidential information, and only the other is bound. Also called unilateral.
  party: A person or company that signs the agreement and is bound by it.
  effective date: The day from which the agreement applies.
  duration: How long the duty to keep the information secret lasts.
  governing law: The country or state whose law is used to interpret the agreement and settle disputes.
  jurisdiction: The place whose courts hear a dispute.
  confidential information: Non-public information that one party shares with the other under the agreement.
  trade secret: Information, such as a formula or a method, that is valuable because it is kept secret.
result:
  explanation: The terms to draft the agreement from. This is not legal advice.
  variants:
    - text: |-
        Non-disclosure agreement
        Parties: {{ parties }}
        Direction: {{ kind }}
        Effective date: {{ start_date }}
        Duration: {{ duration }}
        Governing law: {{ governing_law }}
