"""The real spacy-stanza adapter, on Stanza models that are trained here."""

import hashlib
import json
import shutil
from unittest import mock

import pandas as pd
import pytest
import spacy_stanza
import stanza

from replication.engine.errors import Unavailable
from replication.resources.stanza_models import find_stanza
from replication.studies.readability.linguistic import features, parsing, steps

from .commands import claims_in, replication
from .mirror import serving
from .stanza_training import SENTENCES, text_of

pytestmark = pytest.mark.filterwarnings("ignore::UserWarning")


def parsed(folder, language, texts):
    return list(parsing.parse(find_stanza(language, str(folder)).value, texts))


@pytest.mark.parametrize("language", SENTENCES)
def test_batches_give_the_stock_adapters_documents(stanza_folder, language, monkeypatch):
    one, other = map(text_of, SENTENCES[language])
    texts = [one, other, f" {one}  {other} ", one, f"{other}\n\n{one}", "x", one[::-1]]
    stock = spacy_stanza.load_pipeline(language, dir=str(stanza_folder), download_method=None, verbose=False)
    expected = [stock(text) for text in texts]

    monkeypatch.setattr(parsing, "BATCH", 4)
    with mock.patch.object(stanza.Pipeline, "process", autospec=True, side_effect=stanza.Pipeline.process) as process:
        docs = parsed(stanza_folder, language, texts)
    assert process.call_count == 2
    assert [doc.to_json() for doc in docs] == [doc.to_json() for doc in expected]
    table = features.extract(docs, language, "skip")
    assert table.shape == (len(texts), 211 if language == "en" else 141)
    assert table.loc[0, ["t_sent", "n_verb", "simp_ttr"]].tolist() == [1, 1, 1]


def test_a_contraction_rewrites_the_text_and_drops_its_entities_as_in_the_paper(stanza_folder):
    contracted, plain = parsed(stanza_folder, "fr", [text_of(sentence) for sentence in SENTENCES["fr"]])
    assert contracted.text.split() == ["Paul", "va", "à", "le", "parc", "."]
    assert (len(contracted.ents), [entity.text for entity in plain.ents]) == (0, ["Paul"])


def test_arabic_clitics_are_words(stanza_folder):
    (doc,) = parsed(stanza_folder, "ar", [text_of(SENTENCES["ar"][0])])
    assert [(token.text, token.pos_) for token in doc[2:4]] == [("ب", "ADP"), ("القطار", "NOUN")]


@pytest.mark.parametrize("processor", ["lemma", "depparse", "ner"])
def test_a_missing_model_blocks_the_language(stanza_folder, tmp_path, processor):
    folder = shutil.copytree(stanza_folder, tmp_path / "models")
    (folder / "hi" / processor / "small.pt").unlink()
    with pytest.raises(Unavailable, match=r"stanza\.download\('hi'"):
        find_stanza("hi", str(folder))
    assert find_stanza("ru", str(folder)).value.language == "ru"


def test_a_package_without_entities_is_a_stand_in(stanza_folder, tmp_path):
    folder = shutil.copytree(stanza_folder, tmp_path / "models")
    index = json.loads((folder / "resources.json").read_text())
    del index["hi"]["packages"]["default"]["ner"]
    (folder / "resources.json").write_text(json.dumps(index | {"url": "as in the published index"}))
    assert [stand_in.name for stand_in in find_stanza("hi", str(folder)).stand_ins] == ["stanza.hi"]
    assert find_stanza("ru", str(folder)).stand_ins == ()


def test_models_that_are_not_the_published_ones_are_a_stand_in(stanza_folder):
    (stand_in,) = find_stanza("ru", str(stanza_folder)).stand_ins
    assert "models of your own" in stand_in.detail


def test_features_carry_on_after_the_saved_pieces_and_count_lost_entities(stanza_folder, monkeypatch):
    monkeypatch.setattr(steps, "TEXTS_BETWEEN_SAVES", 2)
    contracted, plain = map(text_of, SENTENCES["fr"])
    corpus = {"sentences": pd.DataFrame({"text": [contracted, plain, plain, contracted, "x"]})}
    arguments = corpus, find_stanza("fr", str(stanza_folder)).value, "fr", "skip", True
    whole = steps.features(*arguments, saved := {})
    with mock.patch.object(parsing, "parse", wraps=parsing.parse) as parse:
        resumed = steps.features(*arguments, {"0": saved["0"]})
    assert parse.call_args.args[1] == [plain, contracted, "x"]
    pd.testing.assert_frame_equal(resumed["table"], whole["table"])
    assert resumed["lost_their_entities"] == whole["lost_their_entities"] == 2


def test_vowel_marks_count_as_characters_unless_they_are_stripped(stanza_folder):
    plain = text_of(SENTENCES["ar"][1])
    corpus = {"sentences": pd.DataFrame({"text": [plain, plain.replace("ب", "ب\N{ARABIC DAMMA}")]})}
    arguments = corpus, find_stanza("ar", str(stanza_folder)).value, "ar", "skip", True
    extra = [steps.features(*arguments, {}, marks)["table"]["t_char"].diff()[1] for marks in ("keep", "strip")]
    assert extra == [1, 0]


@pytest.mark.parametrize(("device", "use_gpu"), [("cpu", False), ("cuda", True)])
def test_stanza_does_not_choose_its_own_device(stanza_folder, device, use_gpu):
    with mock.patch.object(spacy_stanza, "load_pipeline") as load_pipeline:
        parsing.parse(find_stanza("en", str(stanza_folder)).value, [], device)
    assert load_pipeline.call_args.kwargs["use_gpu"] is use_gpu


@pytest.fixture
def stanzas_host(stanza_folder, monkeypatch):
    """Serves the toy models as Stanza's hosts serve the published ones."""
    files = {
        f"/{path.relative_to(stanza_folder).as_posix()}": path.read_bytes() for path in stanza_folder.rglob("*.pt")
    }
    index = json.loads((stanza_folder / "resources.json").read_text())
    for language, entry in index.items():
        for name in entry.keys() - {"packages"}:
            entry[name]["small"]["md5"] = hashlib.md5(files[f"/{language}/{name}/small.pt"]).hexdigest()
    # A published tagger needs word vectors, and the toy one does not read them.
    files["/hi/pretrain/small.pt"] = b"vectors"
    index["hi"]["pretrain"] = {"small": {"md5": hashlib.md5(b"vectors").hexdigest()}}
    index["hi"]["pos"]["small"]["dependencies"] = [{"model": "pretrain", "package": "small"}]
    with serving(files) as server:
        index["url"] = server.url + "/{lang}/{filename}"
        files[f"/resources_{stanza.__resources_version__}.json"] = json.dumps(index).encode()
        monkeypatch.setenv("STANZA_RESOURCES_URL", server.url)
        monkeypatch.setenv("STANZA_RESOURCES_DIR", "own")
        monkeypatch.setenv("STANZA_MODEL_URL", "default")
        yield server


PARSER = ["run", "readability.features.parser", "--profile=paper", "--set=readability.features.languages=[hi]"]


def hindi_verdict():
    rows = claims_in("reports/selected")["readability.features.parser"]["rows"]
    return next((row["verdict"], row["reason"]) for row in rows if row["name"].endswith("hi"))


@pytest.mark.slow
def test_the_paper_profile_fetches_stanzas_models_when_downloads_are_on(stanzas_host):
    assert "Stanza's models for 'hi'" in replication(*PARSER, "--dry-run").stdout.partition("Would download")[2]
    replication(*PARSER, "--no-download")
    assert (stanzas_host.requests, hindi_verdict()[0]) == ([], "blocked")

    # Its tagger is then on disk, and useless without the vectors.
    stanzas_host.faults["/hi/pretrain/small.pt"] = ["404"]
    assert replication(*PARSER).returncode == 0
    assert "could not be downloaded" in hindi_verdict()[1]
    assert replication(*PARSER).returncode == 0
    assert hindi_verdict()[0] == "holds"


def test_a_folder_of_the_users_own_models_is_never_downloaded_into(stanza_folder, tmp_path):
    folder = shutil.copytree(stanza_folder, tmp_path / "models")
    with mock.patch("stanza.download") as download, pytest.raises(Unavailable, match="are missing"):
        find_stanza("de", str(folder), download=True)
    download.assert_not_called()
