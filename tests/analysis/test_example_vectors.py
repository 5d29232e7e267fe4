import shutil

from clarifications.core.analysis import Library
from clarifications.llm import encoder as files
from clarifications.services.example_vectors import library_encoder, store


def test_stored_vectors_are_the_encoders_own_and_spare_its_work(encoder, settings, tmp_path):
    settings.ENCODER = str(shutil.copytree(files.folder(), tmp_path / "encoder"))
    library = Library([])
    store(library)
    [text, *_] = library.sentences[0]
    moved = shutil.copytree(files.folder(), tmp_path / "moved")
    (moved / files.WEIGHTS).write_text("Loading this would fail.")
    settings.ENCODER = str(moved)
    assert (library_encoder().encode([text]) == encoder.encode([text])).all()
