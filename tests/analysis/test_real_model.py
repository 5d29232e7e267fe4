"""The model path against llama.cpp. `eval "$(.ci/install-model)"` provides it."""

import os
import subprocess
from contextlib import suppress

import httpx
import pytest

from clarifications.models.model_calls import ModelCall
from tests.analysis.support import settled, start
from tests.support.programs import eventually, free_port, unavailable


@pytest.fixture
def llama(settings):
    program, weights = os.environ.get("LLAMA_SERVER"), os.environ.get("LLAMA_MODEL")
    if not (program and weights):
        unavailable("llama.cpp with SmolLM2 (see .ci/install-model)")
    port = free_port()
    settings.MODEL, settings.MODEL_BASE_URL = "smollm2", f"http://127.0.0.1:{port}/v1"
    settings.MODEL_TIMEOUT_SECONDS = 150

    def is_up():
        assert process.poll() is None
        with suppress(httpx.TransportError):
            return httpx.get(f"http://127.0.0.1:{port}/health").is_success

    # conda-forge builds for old processors, on which a 32-bit cache is three times as quick.
    flags = f"--host 127.0.0.1 --port {port} -c 4096 -t 1 -np 1 --temp 0 -fa off -ctk f32 -ctv f32 --offline --no-webui"
    with subprocess.Popen([program, "--model", weights, *flags.split()]) as process:
        try:
            eventually(is_up, seconds=60)
            yield
        finally:
            process.kill()


def test_a_real_model_analyses_a_request(api, llama):
    session = settled(api, start(api))
    call = ModelCall.objects.get()
    assert (call.failure, session["analysis"]["source"]) == ("", "model")
    assert call.input_tokens > 300
    assert call.output_tokens > 20
    # So small a model proves the wiring, not good judgement: either outcome will do, if it is whole.
    assert session["questions"] if session["status"] == "open" else session["enhanced_request"]
