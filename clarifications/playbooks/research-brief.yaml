slug: research-brief
title: Write a research brief
description: Settles the topic, purpose, sources and depth of a piece of research.
domain: research
examples:
  - research (brief|report|paper|summary|market|project|request|background|commission)
  - briefing (prepare|write|draft|industry|market)
  - (literature review|market analysis|market study|competitive analysis|competitor analysis)
  - Research the market for electric bikes
  - Research this topic
  - Research our options for health insurance
  - Do some research on heat pumps
  - Look into our competitors
  - Put together a report on renewable energy
  - Find out what is known about sleep and memory
  - Investigate which regulations apply to us in Europe
  - Give me an overview of the industry and its trends
  - Find recent studies on remote work
  - Compare the main approaches and recommend one
  - Gather background on this company
  - See how others price similar products
  - Write a briefing on the state of quantum computing
  - Do a deep dive on the history of the subject
vocabulary: [topic subject background conduct]
ambiguity: scope_ambiguous
questions:
  - id: topic
    header: Topic
    question: What should be researched?
    question_type: text
    reason: A narrow question gets a more useful answer than a broad subject.
    detect: ["(research|brief|briefing|report|paper|review|analysis|study) (on|about|into|of) {text}", "reporton {text}"]
  - id: purpose
    header: Purpose
    question: What will it be used for?
    question_type: choice
    reason: It decides what is worth including.
    choices:
      - {id: decision, label: Making a decision, description: Compares options and recommends one.}
      - {id: background, label: Learning the background, description: Explains the field to a newcomer.}
      - {id: publication, label: A publication or talk, description: Every claim has a citation.}
      - {id: other, label: Something else, is_other: true, details_prompt: "What for?"}
  - id: sources
    header: Sources
    question: Which sources should it use?
    question_type: multi_choice
    reason: They differ in how recent and how reliable they are.
    choices:
      - {id: academic, label: Academic papers, description: "Peer-reviewed, but slow to appear.", aliases: [peer-reviewed]}
      - {id: industry_bodies, label: Industry bodies, description: Regular statistics and outlooks.}
      - {id: government, label: Government data, description: Official figures and regulation.}
      - {id: news, label: News, description: "The most recent, and the least checked."}
      - {id: analysts, label: Analyst reports, requires_details: true, details_prompt: "Which firms?"}
      - {id: other, label: Something else, is_other: true, details_prompt: "Which sources?"}
    detect: ["(using|from|citing|and) {choice}"]
  - id: depth
    header: Length
    question: How long should it be?
    question_type: choice
    reason: It sets how deep the research goes.
    choices:
      - {id: summary, label: One page, description: The main findings only., aliases: [one-pager]}
      - {id: report, label: About five pages, description: Findings with their evidence., aliases: [five pages]}
      - {id: study, label: A full study, description: "Methods, evidence and open questions.", aliases: [in-depth]}
    detect: ["{choice}"]
  - id: deadline
    header: Deadline
    question: By when do you need it?
    question_type: text
    format: date
    required: false
    reason: A near deadline narrows the search.
    detect: ["(by|due|before|deadline) {date}"]
glossary:
  peer-reviewed: Checked by independent experts before publication.
  industry body: An organisation that represents or studies a sector and publishes figures on it.
  analyst report: Research sold by a commercial firm.
result:
  explanation: The brief to research from.
  variants:
    - text: |-
        Research brief
        Topic: {{ topic }}
        Purpose: {{ purpose }}
        Sources: {{ sources | join("; ") }}
        Length: {{ depth }}
        {% if deadline %}Deadline: {{ deadline }}{% endif %}
