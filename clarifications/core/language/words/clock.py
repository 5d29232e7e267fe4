"""The words of times and time zones."""

PARTS = {"half past": 30, "quarter past": 15, "a quarter past": 15, "quarter to": -15, "a quarter to": -15}
HALVES = {"morning": "a", "afternoon": "p", "evening": "p", "night": "p"}
ZONES = {
    name: zone
    for zone, names in {
        "Europe/London": "bst uk",
        "Europe/Berlin": "cet cest",
        "Europe/Athens": "eet eest",
        "America/New_York": "est edt et eastern",
        "America/Chicago": "cst cdt ct central",
        "America/Denver": "mst mdt mt mountain",
        "America/Los_Angeles": "pst pdt pt pacific",
        "Asia/Kolkata": "ist",
        "Asia/Tokyo": "jst",
        "Australia/Sydney": "aest aedt",
    }.items()
    for name in names.split()
}
# These follow summer time. The others name one offset, or stand for several countries' zones.
ALL_YEAR = frozenset(["uk", "et", "eastern", "ct", "mt", "mountain", "pt", "pacific"])
SHARED = frozenset(["cst", "ist"])
