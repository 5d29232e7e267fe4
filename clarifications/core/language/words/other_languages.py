"""The few whole replies that are understood in languages other than English. They are model-made."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Words:
    yes: frozenset[str]
    no: frozenset[str]
    approve: frozenset[str]
    reject: frozenset[str]
    skip: frozenset[str]
    unsure: frozenset[str]
    joints: frozenset[str]
    """They join the items of a list."""
    days: tuple[str, ...]
    """Today and tomorrow."""


def _words(*lists: str, days: str = "") -> Words:
    yes, no, approve, reject, skip, unsure, joints = (frozenset(filter(None, each.split("|"))) for each in lists)
    return Words(
        yes | {"yes"},
        no | {"no"},
        approve | {"approve"},
        reject | {"reject"},
        skip | {"skip"},
        unsure,
        joints,
        tuple(days.split("|")),
    )


ANY_LANGUAGE = _words("", "", "", "", "", "", "")
WORDS = {
    "de": _words(
        "ja|ja bitte|ja danke|jawohl|einverstanden|ok|okay",
        "nein|nein danke",
        "genehmigen|genehmigt",
        "ablehnen|abgelehnt",
        "überspringen",
        "weiss nicht|ich weiss nicht|ich weiss es nicht|keine ahnung|moment|einen moment",
        "und",
        days="heute|morgen",
    ),
    "fr": _words(
        "oui|oui merci|d'accord|ok|okay",
        "non|non merci",
        "approuver|approuvé|j'approuve",
        "rejeter|rejeté|refuser|je refuse",
        "passer",
        "je ne sais pas|je sais pas|aucune idée|un instant|un moment",
        "et|puis",
        days="aujourd'hui|demain",
    ),
    "es": _words(
        "sí|si|sí por favor|sí gracias|de acuerdo|vale|ok|okay",
        "no gracias",
        "aprobar|aprobado|apruebo",
        "rechazar|rechazado",
        "omitir|saltar",
        "no sé|no se|no lo sé|ni idea|un momento",
        "y|luego",
        days="hoy|mañana",
    ),
    "ja": _words(
        "はい|はい お願いします|ええ|ok",
        "いいえ|いえ",
        "承認|承認します",
        "却下|却下します|拒否",
        "スキップ",
        "わかりません|分かりません|わからない|分からない|ちょっと待って",
        "と",
        days="今日|明日",
    ),
    "ar": _words(
        "نعم|أجل|موافق|أوافق|ok",
        "لا|كلا|لا شكرا",
        "موافقة",
        "رفض|أرفض",
        "تخطي|تخط",
        "لا أعرف|لا اعرف|لا أعلم|لا أدري|لحظة",
        "و|ثم",
        days="اليوم|غدا",
    ),
}
