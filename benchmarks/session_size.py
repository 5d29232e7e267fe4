"""What a choice costs in the largest allowed session, against a small one: create, show, answer and read."""

import statistics
import time

from clarifications.core import limits

from .servers import Running, answers_body, askback, session_body

SIZES = [(3, 4), (10, 100), (limits.QUESTIONS, limits.CHOICES)]
REPEATS = 7


def microseconds_per_choice(server: Running, questions: int, choices: int) -> float:
    began = time.perf_counter()
    session = server.call("/api/v1/sessions", session_body(questions, choices))
    server.client.get(session["answer_url"]).raise_for_status()
    server.call(f"/api/v1/sessions/{session['id']}/answers", answers_body(questions))
    server.call(f"/api/v1/sessions/{session['id']}")
    return (time.perf_counter() - began) * 1e6 / (questions * choices)


def main() -> None:
    with askback() as server:
        rounds = [[microseconds_per_choice(server, *size) for size in SIZES] for _ in range(REPEATS)]
    costs = [statistics.median(times) for times in zip(*rounds, strict=True)]
    for (questions, choices), cost in zip(SIZES, costs, strict=True):
        print(
            f"{questions} questions of {choices}: {cost:.0f} µs a choice, ratio to the smallest {cost / costs[0]:.2f}"
        )


if __name__ == "__main__":
    main()
