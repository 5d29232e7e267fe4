"""The pages that `benchmarks.reviews` times, with filters that suit what each reader may see."""

from datetime import timedelta

from django.contrib.auth.models import User
from django.db.models import Sum
from django.utils import timezone

from clarifications.models import Agent
from reviews.models import Cohort, Measure, QuestionFacts, SessionFacts, Sign, Span, Total
from reviews.sight import Sight

from .review_seeding.prose import FIRST_HANZI, HANZI, RARE_WORD

READERS = {"everything": "chief", "a large department": "person-0", "a small department": "person-47"}
SEARCHES = {
    "common word": "the",
    "part of a word": "ttribu",
    "three words": "class object value",
    "phrase": '"of the"',
    "rare word": RARE_WORD,
    "absent word": "zeppelin",
    "absent, of common pieces": "intersion",
    "absent phrase of common words": '"the the the"',
    "one letter": "z",
    "one rare Chinese character": chr(FIRST_HANZI + HANZI // 10),
    "two Chinese characters": chr(FIRST_HANZI) + chr(FIRST_HANZI + 1),
    "Russian capitals": "ДОГОВОР",
    "syntax": "%25_*",
}


def pages_of(user: User) -> dict[str, str]:
    sight = Sight(user)
    agents = list(sight.of(Agent).filter(name__startswith="Agent").order_by("pk").values_list("pk", flat=True))
    facts = sight.of(SessionFacts).filter(playbook__gt="", status="completed").latest("created_at")
    asked = Total.objects.filter(measure=Measure.ASKED, span=Span.MONTH, cohort__in=sight.of(Cohort).values("pk"))
    topic = asked.values("topic").annotate(n=Sum("count")).latest("n")["topic"]
    own = sight.of(QuestionFacts).filter(facts__in=sight.of(SessionFacts).filter(playbook="").order_by("-pk")[:1])
    prompt_version = Cohort.objects.exclude(prompt_version=None)[0].prompt_version_id
    today = timezone.localdate()
    far_down = f"before={round((timezone.now() - timedelta(days=200)).timestamp() * 1e6)}-0"
    month = f"since={today - timedelta(days=140)}&until={today - timedelta(days=110)}"
    lists = {
        "all": "",
        "far down": far_down,
        **{f"{queue} queue": f"queue={queue}" for queue in ("unreviewed", "flagged", "unresolved", "mine")},
        "busiest agent": f"agent={agents[0]}",
        "quietest agent": f"agent={agents[-1]}",
        "status": "status=declined",
        "playbook": f"playbook={facts.playbook}",
        "ambiguity": "ambiguity=scope_ambiguous",
        "prompt version": f"prompt_version={prompt_version}",
        "a month": month,
        "three filters": f"agent={agents[1]}&status=expired&queue=unreviewed",
        "filters that never meet": "status=expired&queue=flagged",
        "outcome": "outcome=failed",
        "time to answer": "status=completed&seconds=3600",
        "rounds": "status=completed&rounds=3",
        "question type": "question_type=text",
        "question": f"question={topic}",
        "question that went badly": f"question={topic}&trouble=yes",
        "Other texts": f"sign={Sign.OTHER}",
        "retries": f"sign={Sign.RETRY}",
    }
    searches = {name: f"q={text}" for name, text in SEARCHES.items()} | {
        "ID": f"q={facts.session_id}",
        "common word, far down": f"q=the&{far_down}",
        "common word, filtered": f"q=the&agent={agents[-1]}&queue=flagged",
        "common word, my queue": "q=the&queue=mine",
    }
    insights = {
        "all time": "",
        **{f"{days} days": f"?since={today - timedelta(days=days - 1)}" for days in (7, 30, 90)},
        "one agent": f"?agent={agents[0]}",
        "one status": "?status=completed",
        "questions by need": "questions/",
        "questions by use": "questions/?order=use",
        "most asked question": f"questions/{topic}/",
        "an agent's own question": f"questions/{own[0].topic}/",
    }
    return {
        **{f"list, {name}": f"/reviews/?{query}" for name, query in lists.items()},
        **{f"search, {name}": f"/reviews/?{query}" for name, query in searches.items()},
        "one session": f"/reviews/sessions/{facts.session_id}/",
        "inbox": "/inbox/",
        **{f"insights, {name}": f"/reviews/insights/{rest}" for name, rest in insights.items()},
    }
