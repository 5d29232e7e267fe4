"""An approval, and a session with each of the other kinds of question."""

from typing import Any

_PLAN = """\
Checkout timed out for **3% of orders** yesterday. Each timeout waited for a database connection, so I propose:

```diff
--- a/services/checkout.yaml
+++ b/services/checkout.yaml
 database:
-  pool_size: 10
-  timeout_seconds: 30
+  pool_size: 25
+  timeout_seconds: 5
```
"""

DEPLOYMENT: dict[str, Any] = {
    "request": "Fix the checkout timeouts",
    "context": _PLAN,
    "questions": [
        {
            "id": "deploy",
            "question": "Deploy this change?",
            "question_type": "approval",
            "action": {
                "name": "deploy_config",
                "arguments": {"service": "checkout", "environment": "production", "traffic_percent": 25},
                "schema": {
                    "type": "object",
                    "required": ["service", "environment", "traffic_percent"],
                    "additionalProperties": False,
                    "properties": {
                        "service": {"type": "string", "title": "Service"},
                        "environment": {"enum": ["staging", "production"], "title": "Environment"},
                        "traffic_percent": {"type": "integer", "title": "Traffic (%)", "minimum": 1, "maximum": 100},
                    },
                },
            },
        }
    ],
}

DEPLOYMENT_EDITED = {
    "answers": [
        {
            "question_id": "deploy",
            "selection": {"id": "edit", "details": "Start smaller."},
            "arguments": {"service": "checkout", "environment": "production", "traffic_percent": 5},
        }
    ]
}

_CONTACT = {
    "type": "object",
    "required": ["name", "email"],
    "properties": {"name": {"type": "string"}, "email": {"type": "string", "format": "email"}},
}

SUPPLIER: dict[str, Any] = {
    "request": "Set up a new supplier",
    "questions": [
        {
            "id": "supplier",
            "question": "Who is the supplier?",
            "question_type": "object",
            "initial": {"company": "Globex Ltd"},
            "schema": {
                "type": "object",
                "required": ["company", "currency"],
                "properties": {
                    "company": {"type": "string", "title": "Company"},
                    "currency": {"enum": ["EUR", "GBP", "USD"], "title": "Currency"},
                    "contacts": {"type": "array", "title": "Contacts", "items": _CONTACT, "maxItems": 5},
                },
            },
        },
        {
            "id": "priorities",
            "question": "What matters most in the contract?",
            "question_type": "ranking",
            "choices": [
                {"id": "price", "label": "Price"},
                {"id": "delivery", "label": "Delivery time"},
                {"id": "support", "label": "Support"},
            ],
        },
        {
            "id": "orders",
            "question": "How should orders be sent?",
            "question_type": "choice",
            "choices": [
                {"id": "json", "label": "As JSON", "preview": '```json\n{"item": "A-1042", "quantity": 12}\n```'},
                {"id": "csv", "label": "As CSV", "preview": "```\nitem,quantity\nA-1042,12\n```"},
            ],
        },
        {
            "id": "terms",
            "question": "How soon do we pay?",
            "question_type": "text",
            "format": "integer",
            "unit": "days",
            "minimum": 7,
            "maximum": 90,
            "initial": "30",
        },
        {
            "id": "kickoff",
            "question": "When is the first call?",
            "question_type": "text",
            "format": "datetime",
            "required": False,
        },
        {
            "id": "quote",
            "question": "Attach their quote",
            "question_type": "file",
            "accept": [".pdf", ".txt", "image/*"],
            "required": False,
        },
        {
            "id": "portal_key",
            "question": "What is the key to their ordering portal?",
            "question_type": "text",
            "format": "secret",
            "required": False,
        },
    ],
}


def supplier_answers(quote_id: str) -> dict[str, Any]:
    contacts = [{"name": "Sales desk", "email": "sales@example.com"}]
    return {
        "answers": [
            {"question_id": "supplier", "data": {"company": "Globex Ltd", "currency": "GBP", "contacts": contacts}},
            {"question_id": "priorities", "selections": [{"id": "delivery"}, {"id": "price"}, {"id": "support"}]},
            {"question_id": "orders", "selection": {"id": "csv"}},
            {"question_id": "terms", "text": "45"},
            {"question_id": "quote", "files": [{"id": quote_id}]},
            {"question_id": "portal_key", "text": "a-sample-key"},
        ]
    }
