import pytest

from clarifications.launch import variables_for


@pytest.fixture(autouse=True)
def plain_environment(monkeypatch, tmp_path):
    monkeypatch.setenv("ASKBACK_DATA_DIR", str(tmp_path / "data"))
    monkeypatch.delenv("ASKBACK_DEMO", raising=False)


@pytest.mark.parametrize(
    ("line", "address"),
    [
        ("serve", "http://127.0.0.1:8000"),
        ("serve --workers 2 --port=9000 --no-jobs", "http://127.0.0.1:9000"),
        ("serve --host 0.0.0.0 --po 81", "http://127.0.0.1:81"),
        ("serve --host ::", "http://[::1]:8000"),
    ],
)
def test_the_address_served_is_the_default_base_url(line, address):
    assert variables_for(line.split()) == {"ASKBACK_BASE_URL": address}


@pytest.mark.parametrize("line", ["", "worker --port 9000", "serve --port many", "serve --port"])
def test_other_command_lines_are_left_to_django(line):
    assert variables_for(line.split()) == {}


def test_the_demo_moves_into_its_own_folder_once(monkeypatch, tmp_path):
    first = variables_for(["demo"])
    assert (first["ASKBACK_DATA_DIR"], first["DATABASE_URL"]) == (str(tmp_path / "data/demo"), "")
    for name, value in first.items():
        monkeypatch.setenv(name, value)
    assert variables_for(["demo"]) == first
