"""What a request would be asked under a draft playbook or prompt. Nothing is stored."""

from dataclasses import dataclass, replace

from django.conf import settings

from .. import llm
from ..core.analysis import Assessment, Inquiry, analyse
from ..core.playbooks import Playbook
from ..core.prompts import ProposedAnalysis, analysis_prompt, check, render
from .analysis import after_call
from .assessments import Finding
from .shelves import library_with, prompt_for, published_shelf


@dataclass(frozen=True)
class Preview:
    assessment: Assessment
    prompt: str | None = None
    """What the model was sent, or would be if it were asked."""
    call: llm.Call[ProposedAnalysis] | None = None


class Previewer:
    """The published playbooks and prompt, with a draft of either in its place. One serves many requests."""

    def __init__(self, *, playbook: Playbook | None = None, prompt: str | None = None) -> None:
        self.library = library_with(playbook) if playbook else published_shelf().library
        self._prompt, self._prompt_version = prompt, None
        if prompt is not None:
            check("analyse", prompt)
        elif published := prompt_for("analyse"):
            self._prompt, self._prompt_version = published.content, published.number

    def preview(self, inquiry: Inquiry, *, context: str = "", use_model: bool = False) -> Preview:
        """With `use_model` this may block as `llm.ask` does."""
        inquiry = replace(inquiry, threshold=settings.CONFIDENCE_THRESHOLD)
        assessment = analyse(self.library, inquiry)
        if not (assessment.model_may_help and self._prompt):
            return Preview(assessment)
        prompt = render(self._prompt, analysis_prompt.values(inquiry, context=context, library=self.library))
        if not (use_model and llm.is_configured()):
            return Preview(assessment, prompt)
        call = llm.ask(prompt, ProposedAnalysis)
        return Preview(after_call(Finding(inquiry, assessment), call, self._prompt_version).assessment, prompt, call)
