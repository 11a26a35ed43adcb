import pytest

from replication.engine.errors import UsageError
from replication.engine.profiles import load_profile


def stand_ins(profile):
    return {name for name, setting in profile.settings.items() if setting.stand_in}


def test_whatever_departs_from_the_paper_profile_is_a_stand_in():
    assert stand_ins(load_profile("paper", ["seed=3", "device=cpu", "readability.tcav.c=1"])) == set()
    assert stand_ins(load_profile("paper", ["readability.selection.cut=0.4"])) == {"readability.selection.cut"}
    assert "readability.encoders.epochs" in stand_ins(load_profile("quick"))
    assert "readability.encoders.epochs" not in stand_ins(load_profile("quick", ["readability.encoders.epochs=20"]))


@pytest.mark.parametrize(
    ("assignment", "value"),
    [
        ("readability.encoders.rates=[1e-4, 2e-4]", [1e-4, 2e-4]),
        ("readability.features.languages=[en, ru]", ["en", "ru"]),
        ('readability.features.languages=["ru"]', ["ru"]),
        ("readability.features.languages=[]", []),
        ("readability.encoders.models.en=some/model@a=b", "some/model@a=b"),
        ("readability.tcav.exclude_concept = false", False),
    ],
)
def test_set(assignment, value):
    assert load_profile("quick", [assignment]).settings[assignment.partition("=")[0].strip()].value == value


def test_a_profile_file_changes_its_base_and_set_changes_the_file(tmp_path):
    path = tmp_path / "mine.toml"
    path.write_bytes('base = "quick"\r\nseed = 4\r\n[readability.tcav]\r\nc = 2\r\n'.encode("utf-8-sig"))
    settings = load_profile(str(path), ["seed=5"]).settings
    assert [settings[key].value for key in ("seed", "readability.tcav.c", "readability.encoders.epochs")] == [5, 2, 2]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"seed = ", "line 1|end of document"),
        ("seed = 1".encode("utf-16"), "UTF-8"),
        (b"sead = 1", "did you mean 'seed'"),
        (b"base = 'quik'", "did you mean 'quick'"),
        (b"seed = true", "seed can't be True"),
        (b"[readability.features]\nlanguages = ['de']", "languages can't be 'de'"),
    ],
)
def test_a_bad_profile_file_is_refused_with_its_cause(tmp_path, content, message):
    (tmp_path / "mine.toml").write_bytes(content)
    with pytest.raises(UsageError, match=message):
        load_profile("mine.toml")
