"""The differences between editing a playbook and editing a prompt."""

from abc import ABC, abstractmethod
from typing import Any

from django.db.models import QuerySet
from django.urls import reverse

from clarifications.core import playbooks, prompts
from clarifications.models import Playbook, Prompt
from clarifications.services import AnyVersion, Previewer


class Editable(ABC):
    name: str
    plural: str
    about: str
    field: str
    """What a session calls its version of this kind."""
    model: Any
    is_playbook = False

    @property
    def owners(self) -> QuerySet[Any]:
        return QuerySet(self.model)

    @property
    def versions(self) -> QuerySet[Any]:
        return QuerySet(self.model.versions.field.model)

    @abstractmethod
    def checked(self, slug: str, content: Any) -> Any:
        """The content as it is stored. Raises `Invalid`."""

    @abstractmethod
    def title(self, version: Any) -> str: ...

    @abstractmethod
    def as_text(self, version: Any) -> str: ...

    @abstractmethod
    def previewer(self, version: Any) -> Previewer: ...

    def shapes_sessions(self, slug: str) -> bool:
        """Whether it decides what a session asks, and so can be tried, replayed and compared on sessions."""
        return True


class Playbooks(Editable):
    name, plural, field, model, is_playbook = "playbook", "playbooks", "playbook_version", Playbook, True
    about = "Each knows a kind of request, and the questions that it needs."

    def checked(self, slug: str, content: Any) -> Any:
        return playbooks.Playbook.parse(content).model_dump(mode="json")

    def title(self, version: Any) -> str:
        return str(version.content["title"])

    def as_text(self, version: Any) -> str:
        return playbooks.write_yaml([playbooks.Playbook.parse(version.content)])

    def previewer(self, version: Any) -> Previewer:
        return Previewer(playbook=playbooks.Playbook.parse(version.content))


class Prompts(Editable):
    name, plural, field, model = "prompt", "prompts", "prompt_version", Prompt
    about = "What a language model is told when no playbook or rule settles the matter."

    @property
    def owners(self) -> QuerySet[Any]:
        return super().owners.filter(slug__in=prompts.PROMPTS)

    def checked(self, slug: str, content: Any) -> Any:
        prompts.check(slug, content)
        return content

    def title(self, version: Any) -> str:
        return prompts.PROMPTS[version.owner.slug].title

    def as_text(self, version: Any) -> str:
        return str(version.content)

    def previewer(self, version: Any) -> Previewer:
        return Previewer(prompt=version.content)

    def shapes_sessions(self, slug: str) -> bool:
        return slug == "analyse"


PLAYBOOKS, PROMPTS = Playbooks(), Prompts()


def kind_of(owner: Playbook | Prompt) -> Editable:
    return PLAYBOOKS if isinstance(owner, Playbook) else PROMPTS


def url_of(version: AnyVersion, page: str = "version") -> str:
    return reverse(f"{kind_of(version.owner).plural}:{page}", args=[version.owner.slug, version.number])
