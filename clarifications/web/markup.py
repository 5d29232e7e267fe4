"""An agent's Markdown as HTML, with its code and diffs coloured."""

import time
from contextlib import suppress

from django.utils.html import format_html
from django.utils.safestring import SafeString
from markdown_it import MarkdownIt
from pygments.lexers import get_lexer_by_name
from pygments.token import Comment, Generic, Keyword, Name, Number, String
from pygments.util import ClassNotFound

from .json_html import marked

# A lexer's pattern cannot be interrupted, so only these run, on blocks and lines of a bounded length.
LANGUAGES = {
    *("bash", "console", "css", "diff", "docker", "go", "html", "ini", "java", "javascript", "json", "php"),
    *("powershell", "python", "ruby", "rust", "sql", "terraform", "toml", "tsx", "typescript", "xml", "yaml"),
    *("c", "cpp", "csharp", "kotlin", "swift", "jsx", "postgresql", "mysql"),
}
MOST_CHARACTERS = 10_000
LONGEST_LINE = 300
_READ_BY_LINE = {"diff"}
_SECONDS, _SECONDS_EACH_CHARACTER = 0.01, 20e-6
_CLASSES = {
    Generic.Inserted: "added",
    Generic.Deleted: "removed",
    Generic.Subheading: "comment",
    Generic.Heading: "comment",
    Comment: "comment",
    Keyword: "keyword",
    Name.Tag: "keyword",
    Name.Builtin: "keyword",
    String: "string",
    Number: "number",
}


def coloured(code: str, language: str, _attributes: str = "") -> str:
    """Whatever there is no time to colour is shown plain."""
    pieces, done = [], 0
    with suppress(ClassNotFound):
        lexer = get_lexer_by_name(language)
        name = lexer.aliases[0]
        if name in _READ_BY_LINE or (name in LANGUAGES and _is_modest(code)):
            deadline = time.thread_time() + _SECONDS + _SECONDS_EACH_CHARACTER * len(code)
            for _, token, text in lexer.get_tokens_unprocessed(code):
                # What is shown must be the code itself, whatever a lexer drops or adds.
                if time.thread_time() > deadline or not code.startswith(text, done):
                    break
                style = next((_CLASSES[each] for each in reversed(token.split()) if each in _CLASSES), None)
                pieces.append(
                    format_html('<span class="code-{}">{}</span>', style, marked(text)) if style else marked(text)
                )
                done += len(text)
    return "".join([*pieces, marked(code[done:])])


def _is_modest(code: str) -> bool:
    return len(code) <= MOST_CHARACTERS and all(len(line) <= LONGEST_LINE for line in code.split("\n"))


# No raw HTML, and no images: loading one would tell its host that the link was opened.
_markdown = (
    MarkdownIt("commonmark", {"html": False, "highlight": coloured}).enable(["table", "strikethrough"]).disable("image")
)


def markdown(text: str) -> SafeString:
    tokens = _markdown.parse(text)
    for token in tokens:
        if token.type.startswith("heading"):
            token.tag = "h3"  # Under the page's own headings, whatever level the author chose.
        elif token.tag in {"th", "td"}:
            token.attrs.clear()  # Alignment comes as an inline style, which the security policy blocks.
    return SafeString(_markdown.renderer.render(tokens, _markdown.options, {}))
