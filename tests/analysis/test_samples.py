from clarifications.samples.analysed import add_analysed_sessions


def test_the_demo_shows_analysed_sessions_without_calling_a_model(agent, make_user, model):
    add_analysed_sessions(agent, make_user("demo"))
    sessions = agent.sessions.order_by("created_at")
    assert [session.status for session in sessions] == [*["completed"] * 3, "declined", "open", "open"]
    assert all(session.is_sample and session.playbook_version for session in sessions)
