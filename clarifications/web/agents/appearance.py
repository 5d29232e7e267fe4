"""How an agent looks to respondents, and which sites may frame its pages."""

import base64
from collections.abc import Callable
from dataclasses import replace
from typing import TypeVar

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from accounts.access import admin_required, require_form_methods

from ...core.colours import read_colour
from ...core.origins import read_origins
from ...models import Agent
from ...services import NOT_INSTALLED, Brand, brand_of, read_logo, set_appearance, takes_logos
from .ownership import find_agent

Typed = TypeVar("Typed")
Read = TypeVar("Read")


class AppearanceForm(forms.Form):
    display_name = forms.CharField(
        max_length=100,
        required=False,
        help_text="What respondents call the agent. Leave it empty to use the agent's name.",
        widget=forms.TextInput({"dir": "auto"}),
    )
    accent = forms.CharField(
        label="Accent colour",
        required=False,
        help_text="Such as #0b7a5c. Where it would be hard to read, a darker or lighter shade is used.",
        widget=forms.TextInput({"spellcheck": "false"}),
    )
    logo = forms.FileField(
        required=False,
        help_text="PNG, JPEG, WebP or GIF, up to 1 MB. It is shown on white." if takes_logos() else NOT_INSTALLED,
        widget=forms.FileInput({"accept": "image/png,image/jpeg,image/webp,image/gif"}),
    )
    remove_logo = forms.BooleanField(label="Remove the logo", required=False)
    embed_origins = forms.CharField(
        label="Sites that may embed it",
        required=False,
        help_text="One origin a line, such as https://app.example.com. They may frame an answer link with ?embed=1.",
        widget=forms.Textarea({"rows": 3, "spellcheck": "false"}),
    )

    def clean_display_name(self) -> str:
        return " ".join(self.cleaned_data["display_name"].split())  # It goes into e-mail subjects.

    def clean_accent(self) -> str:
        return _read(read_colour, typed) if (typed := self.cleaned_data["accent"]) else ""

    def clean_logo(self) -> bytes | None:
        return _read(read_logo, file.read()) if (file := self.cleaned_data["logo"]) else None

    def clean_embed_origins(self) -> list[str]:
        return _read(read_origins, self.cleaned_data["embed_origins"])

    @property
    def png(self) -> bytes | None:
        return self.cleaned_data.get("logo") or (b"" if self.cleaned_data["remove_logo"] else None)


@require_form_methods
@admin_required
def appearance(request: HttpRequest, agent_id: int) -> HttpResponse:
    agent = find_agent(request, agent_id)
    saved = {
        "display_name": agent.display_name,
        "accent": agent.accent,
        "embed_origins": "\n".join(agent.embed_origins),
    }
    form = AppearanceForm(request.POST, request.FILES) if request.method == "POST" else AppearanceForm(initial=saved)
    is_valid = form.is_valid()
    preview = _preview(agent, form) if form.is_bound else brand_of(agent)
    context = {"agent": agent, "form": form, "preview": preview, "themes": ["light", "dark"]}
    if not form.is_bound:
        return render(request, "agents/appearance.html", context)
    if "HX-Request" in request.headers:
        return render(request, "agents/brand_preview.html", context | {"problems": form.errors.values()})
    if not is_valid:
        if form.cleaned_data.get("logo"):
            form.add_error("logo", "Choose the file again, since nothing was saved.")
        return render(request, "agents/appearance.html", context, status=422)
    chosen = {name: form.cleaned_data[name] for name in ("display_name", "accent", "embed_origins")}
    set_appearance(agent=agent, png=form.png, **chosen)
    messages.success(request, "Saved.")
    return redirect("agent-appearance", agent_id)


def _preview(agent: Agent, form: AppearanceForm) -> Brand:
    chosen = {name: form.cleaned_data.get(name, getattr(agent, name)) for name in ("display_name", "accent")}
    brand = brand_of(Agent(name=agent.name, logo_id=agent.logo_id if form.png is None else None, **chosen))
    if form.png:
        return replace(brand, logo_path=f"data:image/png;base64,{base64.b64encode(form.png).decode()}", is_custom=True)
    return brand


def _read(reader: Callable[[Typed], Read], typed: Typed) -> Read:
    try:
        return reader(typed)
    except ValueError as error:
        raise forms.ValidationError(str(error)) from None
