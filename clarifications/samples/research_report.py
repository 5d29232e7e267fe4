from typing import Any

REPORT: dict[str, Any] = {
    "request": "Write a market report on offshore wind",
    "context": "I found **41 relevant sources**. They disagree on 2030 capacity, mostly because of their age.",
    "glossary": {"IEA": "The International Energy Agency, which publishes a yearly outlook."},
    "questions": [
        {
            "id": "audience",
            "question": "Who will read the report?",
            "question_type": "choice",
            "reason": "It sets the length and how much is explained.",
            "choices": [
                {
                    "id": "board",
                    "label": "The board",
                    "description": "Two pages, conclusions first.",
                    "recommended": True,
                },
                {"id": "engineers", "label": "Engineers", "description": "Full methods and figures."},
                {"id": "other", "label": "Someone else", "is_other": True, "details_prompt": "Who?"},
            ],
        },
        {
            "id": "sources",
            "question": "Which sources should it use?",
            "question_type": "multi_choice",
            "reason": "It decides how recent the figures are.",
            "choices": [
                {
                    "id": "industry_bodies",
                    "label": "Industry bodies, such as the IEA",
                    "description": "Yearly and free.",
                },
                {
                    "id": "analysts",
                    "label": "Analyst reports",
                    "requires_details": True,
                    "details_prompt": "Which firms?",
                },
                {"id": "other", "label": "Something else", "is_other": True},
            ],
        },
        {"id": "due", "question": "When do you need it?", "question_type": "text", "format": "date", "required": False},
    ],
}

REPORT_ANSWERS = {
    "answers": [
        {"question_id": "audience", "selection": {"id": "board"}},
        {
            "question_id": "sources",
            "selections": [{"id": "industry_bodies"}, {"id": "other", "details": "Company filings"}],
        },
    ]
}
