from django.urls import URLPattern, URLResolver, include, path

from .kinds import PLAYBOOKS, PROMPTS
from .views import browsing, drafts, editing, files, releases, traffic, trying

one_version = [
    path("", browsing.preview, name="version"),
    path("changes", browsing.changes, name="changes"),
    path("edit", editing.edit, name="edit"),
    path("publish", releases.publish, name="publish"),
    path("traffic", traffic.traffic, name="traffic"),
    path("split", traffic.split, name="split"),
    path("playground", trying.trial, name="trial"),
    path("replay", trying.replay, name="replay"),
]

# Only an address with a slug ends its first part in a slash, so no slug can hide a page.
either_kind: list[URLPattern | URLResolver] = [
    path("", browsing.index, name="index"),
    path("playground", trying.playground, name="playground"),
    path("<slug:slug>/", browsing.owner, name="owner"),
    path("<slug:slug>/versions/<int:number>/", include(one_version)),
]

one_playbook_version = [
    path("export", files.export_version, name="playbook-version-export"),
    path("unpublish", releases.withdraw, name="playbook-withdraw"),
    path("archive", releases.archive, name="playbook-archive"),
    path("restore", releases.restore, name="playbook-restore"),
]

playbooks_only: list[URLPattern | URLResolver] = [
    path("new", editing.new, name="playbook-new"),
    path("import", files.import_file, name="playbook-import"),
    path("export", files.export_published, name="playbook-export"),
    path("rows/<slug:noun>", editing.blank_row, name="playbook-row"),
    path("drafts/choice", drafts.choice, name="draft-choice"),
    path("drafts/alias", drafts.alias, name="draft-alias"),
    path("drafts/glossary", drafts.glossary, name="draft-glossary"),
    path("drafts/from-session", drafts.from_session, name="draft-from-session"),
    path("<slug:slug>/versions/<int:number>/", include(one_playbook_version), {"kind": PLAYBOOKS}),
]

urlpatterns = [
    path("playbooks/", include(playbooks_only)),
    path("playbooks/", include((either_kind, "editor"), namespace="playbooks"), {"kind": PLAYBOOKS}),
    path("prompts/", include((either_kind, "editor"), namespace="prompts"), {"kind": PROMPTS}),
]
