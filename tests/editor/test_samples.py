from reviews.editor.sample_edits import add_editing_history
from tests.editor.support import at, run_jobs, text_of


def test_the_demo_fills_the_replay_the_comparison_and_a_prompts_changes(admin, agent):
    add_editing_history(agent=agent, user=admin.user)
    run_jobs()
    assert "○ By the sea" in text_of(admin.get(at(3, "replay", "team-offsite")), ".added")
    assert "None yet" not in text_of(admin.get(at(3, "traffic", "team-offsite")), ".contrasts tbody tr:first-child")
    assert "Version 3 against version 2" in text_of(admin.get(at(3, "traffic", "team-offsite")))
    assert "Ask as few questions" in text_of(admin.get("/prompts/analyse/versions/2/changes"), ".added")
