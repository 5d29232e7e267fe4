from typing import Any

NDA: dict[str, Any] = {"request": "Draft an NDA", "playbook": "nda", "confirm": True}

NDA_MESSAGES = [
    "Acme Inc. and Globex Ltd, under Delaware law",
    "What does mutual mean exactly?",
    "What counts as confidential information?",
    "ok, got it",
    "I think mutual makes sense. What duration is typical?",
    "2 years",
    "By the way, can you email me a copy when it's ready?",
    "soon",
    "1 March 2027",
    "No, make it 3 years",
    "Yes, that's right",
]
