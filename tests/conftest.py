import pytest
from hypothesis import settings

settings.register_profile("tests", max_examples=40, derandomize=True, database=None, deadline=None)
settings.load_profile("tests")


@pytest.fixture(autouse=True)
def private_folders(tmp_path, monkeypatch):
    """No test touches the user's data, cache or reports, and none can download a corpus."""
    (tmp_path / "data").mkdir()
    monkeypatch.setenv("REPLICATION_DATA", str(tmp_path / "data"))
    monkeypatch.setenv("REPLICATION_CACHE", str(tmp_path / "cache"))
    monkeypatch.setenv("REPLICATION_MIRROR", "unsupported://")
    monkeypatch.delenv("REPLICATION_COMMAND", raising=False)
    monkeypatch.chdir(tmp_path)


@pytest.fixture(scope="session")
def english():
    import spacy

    return spacy.load("en_core_web_sm")


@pytest.fixture(scope="session")
def tiny_encoder(tmp_path_factory):
    """A folder with a pretrained-looking 12-layer BERT whose vocabulary is the small corpus's."""
    import re

    from transformers import BertConfig, BertModel, BertTokenizer, set_seed

    from replication.runtime.paths import bundled

    text = (bundled("fixtures") / "small" / "readability.toml").read_text(encoding="utf-8").lower()
    words = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]", *sorted(set(re.findall(r"\w+|[^\w\s]", text)))]
    folder = tmp_path_factory.mktemp("encoder")
    BertTokenizer(vocab={word: index for index, word in enumerate(words)}).save_pretrained(folder)
    set_seed(0)
    sizes = {"hidden_size": 16, "num_attention_heads": 2, "intermediate_size": 32, "initializer_range": 0.1}
    BertModel(BertConfig(vocab_size=len(words), num_hidden_layers=12, **sizes)).save_pretrained(folder)
    return folder
