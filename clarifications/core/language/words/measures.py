"""The words of numbers, units and dates."""

# fmt: off

NUMBER_WORDS = (
    "(?:thir|four|fif|six|seven|eigh|nine)teen|(?:twen|thir|for|fif|six|seven|eigh|nine)ty|zero|one|two|three|four|five"
    "|six|seven|eight|nine|ten|eleven|twelve"
)
ORDINAL_WORDS = (
    "(?:(?:twenty|thirty)[ -])?(?:first|second|third|(?:four|fif|six|seven|eigh|nin)th)|tenth|eleventh|twelfth"
    "|[a-z]{3,5}teenth|twentieth|thirtieth"
)
SCALES = {
    "hundred": 100, "thousand": 10**3, "grand": 10**3, "k": 10**3, "lakh": 10**5, "lakhs": 10**5, "million": 10**6,
    "mil": 10**6, "mn": 10**6, "m": 10**6, "crore": 10**7, "crores": 10**7, "billion": 10**9, "bn": 10**9,
    "trillion": 10**12, "dozen": 12,
}

# For each kind, the size of each unit and its names. A plural is understood. Currencies do not convert.
_DAY = 86_400
UNITS: dict[str, dict[str, float]] = {
    "time": {
        "millisecond ms msec": 0.001, "second sec": 1, "minute min": 60, "hour hr": 3600, "day": _DAY,
        "week wk": 7 * _DAY, "fortnight": 14 * _DAY, "month mo mth": 30 * _DAY, "year yr": 365 * _DAY,
        "decade": 3650 * _DAY,
    },
    "data": {
        "byte": 1, "kb kilobyte": 2**10, "mb megabyte meg": 2**20, "gb gigabyte gig": 2**30, "tb terabyte": 2**40,
        "kib": 2**10, "mib": 2**20, "gib": 2**30, "tib": 2**40,
    },
    "length": {
        "mm millimetre millimeter": 0.001, "cm centimetre centimeter": 0.01, "metre meter": 1,
        "km kilometre kilometer": 1000, "inch inches": 0.0254, "foot feet ft": 0.3048, "yard yd": 0.9144,
        "mile mi": 1609.344,
    },
    "mass": {"mg milligram": 0.001, "gram": 1, "kg kilogram kilo": 1000, "tonne": 10**6, "lb": 453.59237,
             "ounce oz": 28.349523125},
    "volume": {"ml millilitre milliliter": 0.001, "litre liter": 1},
    "percent": {"percent % pct": 1},
    "celsius": {"celsius °c centigrade": 1},
    "fahrenheit": {"fahrenheit °f": 1},
    "dollar": {"dollar $ usd buck": 1, "cent": 0.01},
    "euro": {"euro € eur": 1},
    "pound": {"pound £ gbp quid": 1, "pence": 0.01},
    "yen": {"yen ¥ jpy": 1},
    "rupee": {"rupee ₹ inr": 1},
    "franc": {"franc chf": 1},
}
CURRENCIES = frozenset(["dollar", "euro", "pound", "yen", "rupee", "franc"])
MONTHS_IN = {"month": 1, "year": 12, "decade": 120}
BYTES_AS_SOLD = {"byte": 1, "kb": 10**3, "mb": 10**6, "gb": 10**9, "tb": 10**12}
LETTERS = {  # What one letter after a number means depends on the kind of thing that is expected.
    "": {"s": "second", "h": "hour", "d": "day", "w": "week", "y": "year"},
    "time": {"m": "minute"},
    "data": {"b": "byte", "k": "kb", "m": "mb", "g": "gb", "t": "tb"},
    "length": {"m": "metre"},
    "mass": {"g": "gram", "t": "tonne", "pound": "lb", "pounds": "lb"},
    "volume": {"l": "litre"},
    "celsius": {"c": "celsius", "f": "fahrenheit"},
    "fahrenheit": {"c": "celsius", "f": "fahrenheit"},
}

MONTHS = (
    "jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:t|tember)?|oct(?:ober)?"
    "|nov(?:ember)?|dec(?:ember)?"
)
WEEKDAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
DAYS_FROM_TODAY = {"day after tomorrow": 2, "day before yesterday": -2, "today": 0, "tonight": 0, "tomorrow": 1,
                   "yesterday": -1}
