import shutil

import numpy as np
import pytest
from django.core.management import CommandError, call_command

from clarifications.llm import encoder as files
from clarifications.playbooks import bundled


def test_a_paraphrase_is_nearer_than_another_topic(encoder):
    refund, money_back, weather = encoder.encode(["I want a refund", "give me my money back", "will it rain today"])
    assert refund @ refund == pytest.approx(1, abs=1e-5)
    assert refund @ money_back > 0.5 > refund @ weather


def test_any_texts_give_one_row_each(encoder):
    assert encoder.encode([]).shape == (0, 384)
    assert np.isfinite(encoder.encode(["", "\0", "日本語", "word " * 20_000])).all(axis=1).tolist() == [True] * 4


@pytest.mark.parametrize("value", ["off", "OFF", "empty"])
def test_it_is_absent_when_off_or_not_fetched(settings, tmp_path, value):
    settings.ENCODER = str(tmp_path) if value == "empty" else value
    assert files.installed() is None


@pytest.fixture
def hub(encoder, settings, tmp_path, monkeypatch):
    """A folder that stands in for the model hub, while the encoder's own folder is empty."""
    source = shutil.copytree(files.folder(), tmp_path / "hub")
    settings.ENCODER = str(tmp_path / "encoder")

    def download(repository, name, revision, local_dir):
        return shutil.copy(source / name, local_dir)

    monkeypatch.setattr("clarifications.management.commands.fetch_encoder.bundled", lambda: bundled()[:2])
    monkeypatch.setattr("huggingface_hub.hf_hub_download", download)
    return source


def test_fetching_mends_a_damaged_file_and_leaves_a_sound_one(hub):
    call_command("fetch_encoder")
    (files.folder() / files.TOKENIZER).write_text("cut short")
    (hub / files.WEIGHTS).unlink()
    call_command("fetch_encoder")
    assert files.installed().encode(["hello"]).shape == (1, 384)


def test_a_download_with_another_checksum_is_not_kept(hub):
    (hub / files.WEIGHTS).write_text("something else")
    with pytest.raises(CommandError, match="checksum"):
        call_command("fetch_encoder")
    assert [path for path in files.folder().rglob("*") if path.is_file()] == []


def test_structured_questions_do_not_load_it(encoder, server):
    program = """
import sys
from clarifications.models import Agent
from clarifications.services.api_keys import issue_key
from django.test import Client
key = issue_key(Agent.objects.create(name="Without the encoder"))
client = Client(headers={"authorization": f"Bearer {key}", "host": "localhost"})
def post(path, **body):
    return client.post(f"/api/v1/sessions{path}", body, "application/json").json()
question = {"id": "q", "question": "Which?", "question_type": "choice",
            "choices": [{"id": "a", "label": "Red"}, {"id": "b", "label": "Blue"}]}
session = post("", request="Paint it", questions=[question])
print(post(f"/{session['id']}/answers", answers=[{"question_id": "q", "selection": {"id": "a"}}])["status"])
print(sorted({"numpy", "onnxruntime", "tokenizers"} & set(sys.modules)))
"""
    assert server.python(f"exec({program!r}, {{}})").split() == ["completed", "[]"]
