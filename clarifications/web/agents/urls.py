from django.urls import path

from . import agent_pages, appearance, destinations, log

urlpatterns = [
    path("agents/", agent_pages.index, name="agents"),
    path("agents/<int:agent_id>/", agent_pages.keys, name="agent"),
    path("agents/<int:agent_id>/settings/", agent_pages.settings, name="agent-settings"),
    path("agents/<int:agent_id>/appearance/", appearance.appearance, name="agent-appearance"),
    path("agents/<int:agent_id>/keys/", agent_pages.create_key, name="key-create"),
    path("agents/keys/<int:key_id>/rotate/", agent_pages.rotate, name="key-rotate"),
    path("agents/keys/<int:key_id>/revoke/", agent_pages.revoke, name="key-revoke"),
    path("agents/<int:agent_id>/webhooks/", destinations.agent_webhooks, name="agent-webhooks"),
    path("agents/<int:agent_id>/notifications/", destinations.agent_notifications, name="agent-notifications"),
    path("inbox/notifications/", destinations.own_notifications, name="notifications"),
    path("destinations/<int:destination_id>/test/", destinations.send_test, name="destination-test"),
    path("destinations/<int:destination_id>/pause/", destinations.pause, name="destination-pause"),
    path("destinations/<int:destination_id>/resume/", destinations.resume, name="destination-resume"),
    path("destinations/<int:destination_id>/remove/", destinations.remove, name="destination-remove"),
    path("deliveries/<uuid:delivery_id>/", log.detail, name="delivery"),
    path("deliveries/<uuid:delivery_id>/redeliver/", log.redeliver, name="redeliver"),
]
