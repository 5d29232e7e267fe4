from django.urls import URLPattern, URLResolver, include, path

from .editables import PLAYBOOKS, PROMPTS
from .views import edit_pages, from_insights, import_export, lists, release_actions, traffic, trial_pages

one_version = [
    path("", lists.preview, name="version"),
    path("changes", lists.changes, name="changes"),
    path("edit", edit_pages.edit, name="edit"),
    path("publish", release_actions.publish, name="publish"),
    path("traffic", traffic.traffic, name="traffic"),
    path("split", traffic.split, name="split"),
    path("playground", trial_pages.trial, name="trial"),
    path("replay", trial_pages.replay, name="replay"),
]

# Only routes with a slug have a slash after their first part, so a playbook named "playground" hides no page.
either_kind: list[URLPattern | URLResolver] = [
    path("", lists.index, name="index"),
    path("playground", trial_pages.playground, name="playground"),
    path("<slug:slug>/", lists.owner, name="owner"),
    path("<slug:slug>/versions/<int:number>/", include(one_version)),
]

one_playbook_version = [
    path("export", import_export.export_version, name="playbook-version-export"),
    path("unpublish", release_actions.withdraw, name="playbook-withdraw"),
    path("archive", release_actions.archive, name="playbook-archive"),
    path("restore", release_actions.restore, name="playbook-restore"),
]

playbooks_only: list[URLPattern | URLResolver] = [
    path("new", edit_pages.new, name="playbook-new"),
    path("import", import_export.import_file, name="playbook-import"),
    path("export", import_export.export_published, name="playbook-export"),
    path("rows/<slug:noun>", edit_pages.blank_row, name="playbook-row"),
    path("drafts/choice", from_insights.choice, name="draft-choice"),
    path("drafts/alias", from_insights.alias, name="draft-alias"),
    path("drafts/glossary", from_insights.glossary, name="draft-glossary"),
    path("drafts/from-session", from_insights.from_session, name="draft-from-session"),
    path("<slug:slug>/versions/<int:number>/", include(one_playbook_version), {"kind": PLAYBOOKS}),
]

urlpatterns = [
    path("playbooks/", include(playbooks_only)),
    path("playbooks/", include((either_kind, "editor"), namespace="playbooks"), {"kind": PLAYBOOKS}),
    path("prompts/", include((either_kind, "editor"), namespace="prompts"), {"kind": PROMPTS}),
]
