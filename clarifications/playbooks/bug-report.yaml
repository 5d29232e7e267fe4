slug: bug-report
title: Report a bug
description: Collects what a developer needs to reproduce a fault.
domain: software
examples:
  - bug (report|file|found|log|submit|raise|ticket|writeup|write up)
  - (report|file|log|submit|raise|open) (issue|problem|ticket|crash|fault)
  - (app|page|site|website|button|feature|form|login|checkout|screen|export|upload) (crashes|broken|not work|freezes|throws error|gives error|not load|misbehaving)
  - (crashes|crashing) (keeps|when|startup)
  - I found a bug
  - Report a bug in the mobile app
  - Write up this defect for the developers
  - Create a ticket for the broken link
  - The save button does nothing
  - I get an error message when I sign in
  - The search stopped working after the update
  - Something is wrong with the totals on this page
  - Something broke, and the developers need to know
  - The app is behaving strangely
questions:
  - id: summary
    header: What happens
    question: What goes wrong?
    question_type: text
    reason: Quote any error message exactly.
    detect: ["(bug|issue|problem) [report] (where|about) {text}"]
  - id: steps
    header: Steps
    question: Which steps make it happen?
    question_type: text
    reason: A fault that can be reproduced can be fixed.
    detect: ["steps [to reproduce] {text}"]
  - id: expected
    header: Expected
    question: What did you expect instead?
    question_type: text
    reason: It tells a fault from a misunderstanding.
    detect: ["expected [result|behaviour|behavior] {text}"]
  - id: severity
    header: Severity
    question: How bad is it?
    question_type: choice
    reason: It decides how soon it is looked at.
    choices:
      - {id: critical, label: Critical, description: "Data is lost, or nobody can work.", aliases: [blocker, showstopper]}
      - {id: major, label: Major, description: "A feature fails, with no way round it.", aliases: [serious]}
      - {id: minor, label: Minor, description: There is a way round it.}
      - {id: cosmetic, label: Cosmetic, description: It only looks wrong.}
    detect: ["{choice} (bug|issue|problem|severity)", "severity {choice}"]
  - id: environment
    header: Environment
    question: Which version, system and browser?
    question_type: text
    required: false
    reason: Some faults appear on only one.
glossary:
  reproduce: To make the fault happen again on purpose.
  severity: How much harm the fault does.
  environment: The version, operating system, browser and settings in which the fault appears.
result:
  explanation: A report to paste into an issue tracker.
  variants:
    - text: |-
        {{ summary }}

        Steps: {{ steps }}
        Expected: {{ expected }}
        Severity: {{ severity }}
        {% if environment %}Environment: {{ environment }}{% endif %}
