"""One way of reading a reply to a module. Each gives a conclusion, or None to pass the reply on."""

__all__ = [
    "consent",
    "exact",
    "literal",
    "machine_markup",
    "not_an_answer",
    "order",
    "paraphrase",
    "polar",
    "several",
    "single",
    "stock",
    "verbatim",
    "written",
]
