"""`nox -s replicate` reruns the papers; `lint`, `tests` and `slow` check the project."""

import hashlib
import os
import platform
import shutil
import signal
import subprocess
import sys
import tempfile
from pathlib import Path

import nox
from nox.command import CommandFailed

nox.options.sessions = ["lint", "tests"]
nox.options.default_venv_backend = "venv"
nox.options.reuse_venv = "yes"
nox.options.error_on_missing_interpreters = True

PINS = "constraints.txt"
TORCH_CPU_INDEX = "https://download.pytorch.org/whl/cpu"
SPACY_RELEASES = "https://github.com/explosion/spacy-models/releases/download"
ACTIONLINT = "actionlint=1.7.12"
PIPELINES = {"en_core_web_sm": "3.8.0", "fr_core_news_md": "3.8.0"}
# LENS leaves these open, and was built before their next major releases.
LENS_PACKAGES = ["lens-metric==0.2.0", "numpy<2", "setuptools<81", "torch<2.6", "transformers<4.47"]

# Where the pinned PyTorch has a build: by system and processor, the oldest glibc or macOS.
OLDEST_SYSTEMS = {
    ("Linux", "x86_64"): (2, 28),
    ("Linux", "aarch64"): (2, 28),
    ("Darwin", "arm64"): (14,),
    ("Windows", "AMD64"): (),
}
SUPPORTED = "Python 3.11 to 3.14 on Linux (x86-64 or ARM, glibc 2.28+), macOS 14+ (Apple silicon) or Windows (x86-64)"


def is_supported(python: tuple[int, int], system: str, machine: str, system_version: str) -> bool:
    oldest = OLDEST_SYSTEMS.get((system, machine))
    version = tuple(int(part) for part in system_version.split(".") if part.isdecimal())
    return (3, 11) <= python <= (3, 14) and oldest is not None and version >= oldest


def refuse_other_machines() -> None:
    """pip would take minutes to fail, with a page of versions."""
    machine = platform.system(), platform.machine(), platform.mac_ver()[0] or platform.libc_ver()[1]
    if not is_supported(sys.version_info[:2], *machine):
        print(
            f"This needs {SUPPORTED}, not Python {platform.python_version()} on {' '.join(machine)}.", file=sys.stderr
        )
        sys.exit(2)


refuse_other_machines()


@nox.session
def replicate(session: nox.Session) -> None:
    """Rerun both studies and write the report. Arguments after -- go to `replication run`."""
    install(session)
    command = Path(session.bin, "replication") if session.bin_paths else "replication"
    # nox would turn every failure into status 1, and kill the run before it has handled Ctrl-C.
    process = subprocess.Popen(
        [command, "run", *session.posargs],
        env=os.environ | {"REPLICATION_COMMAND": "nox -s replicate --"},
    )
    signal.signal(signal.SIGTERM, lambda *_: process.terminate())
    try:
        process.wait()
    except KeyboardInterrupt:
        process.wait()
    if process.returncode:
        sys.exit(process.returncode)


@nox.session
def export(session: nox.Session) -> None:
    """Write the texts for TAALES, TAASSC and LENS. Arguments after -- go to `replication export`."""
    install(session)
    session.run("replication", "export", *session.posargs)


@nox.session
def parsers(session: nox.Session) -> None:
    """Train small Stanza models in place of the published ones: nox -s parsers -- LANGUAGE ... --out DIR."""
    install(session)
    session.run("python", "-m", "parsers", *session.posargs)


@nox.session(python="3.11")  # the last Python with a build of the pandas that LENS pins
def lens(session: nox.Session) -> None:
    """Score exported pairs with LENS, in an environment of its own: nox -s lens -- PAIRS.jsonl SCORES.csv."""
    session.install(*LENS_PACKAGES)
    session.run("python", "replication/studies/simplification/metrics/score_lens.py", *session.posargs)


@nox.session
def tests(session: nox.Session) -> None:
    """The tests that need no server and no build."""
    install(session)
    session.run("pytest", "-m", "not slow", *session.posargs)


@nox.session
def slow(session: nox.Session) -> None:
    """The tests that need a server, a build or a whole run."""
    install(session)
    session.run("pytest", "-m", "slow", *session.posargs)


@nox.session
def benchmark(session: nox.Session) -> None:
    """Time our steps against their peers on the CPU, and write reports/benchmark.json."""
    install(session)
    session.run("python", "-m", "benchmarks", *session.posargs)


@nox.session
def lint(session: nox.Session) -> None:
    """ruff on all code, mypy on the package, the import rules and the workflows."""
    install(session)
    session.run("ruff", "check")
    session.run("ruff", "format", "--check")
    session.run("mypy")
    session.run("lint-imports")
    with tempfile.TemporaryDirectory() as folder:
        if from_conda_forge(session, Path(folder, "env"), ACTIONLINT):
            session.run(f"{folder}/env/bin/actionlint", external=True)
        else:
            session.warn("The workflows were not checked: actionlint comes through micromamba or conda.")


def install(session: nox.Session) -> None:
    """Does nothing while the files that decide the environment are unchanged."""
    if session.venv_backend == "none":  # with --no-venv, the environment is the user's
        return
    stamp = Path(session.virtualenv.location, "installed.txt")
    recipe = b"".join(Path(name).read_bytes() for name in (PINS, "pyproject.toml", "noxfile.py"))
    wanted = hashlib.sha256(recipe).hexdigest()
    if stamp.is_file() and stamp.read_text() == wanted:
        return
    if sys.platform == "linux" and not shutil.which("nvidia-smi"):
        install_cpu_torch(session)
    session.install("--constraint", PINS, "--editable", ".[benchmark,dev,stanza]")
    # Its own pin of Stanza is too old to load word vectors under a current PyTorch.
    session.install("--constraint", PINS, "--no-deps", "spacy-stanza")
    if pipelines_from_conda_forge(session) or pipelines_from_releases(session):
        stamp.write_text(wanted)
    else:
        session.warn("spaCy's pipelines could not be installed; the claims that need them will be blocked.")


def install_cpu_torch(session: nox.Session) -> None:
    """Linux's default build brings gigabytes of CUDA. Try the sources that pip already has, then PyTorch's."""
    pin = next(line for line in Path(PINS).read_text().splitlines() if line.startswith("torch=="))
    for source in ([], ["--index-url", TORCH_CPU_INDEX]):
        if succeeds(session, "python", "-m", "pip", "install", "--no-deps", *source, f"{pin}+cpu"):
            return


def from_conda_forge(session: nox.Session, prefix: Path, *packages: str) -> bool:
    conda = shutil.which("micromamba") or shutil.which("conda")
    create = [
        "create",
        "--yes",
        "--no-deps",
        "--override-channels",
        "--channel",
        "conda-forge",
        "--prefix",
        str(prefix),
    ]
    return conda is not None and succeeds(session, conda, *create, *packages)


def pipelines_from_conda_forge(session: nox.Session) -> bool:
    packages = [f"spacy-model-{name}={version}" for name, version in PIPELINES.items()]
    with tempfile.TemporaryDirectory() as folder:
        if not from_conda_forge(session, Path(folder, "env"), *packages):
            return False
        # The pipelines are pure data with a loader, so they work in any environment.
        site_packages = session.run(
            "python", "-c", "import sysconfig; print(sysconfig.get_path('purelib'))", silent=True
        )
        for name, version in PIPELINES.items():
            metadata = next(Path(folder).rglob(f"{name}-{version}.dist-info"))
            for source in (metadata, metadata.with_name(name)):
                shutil.copytree(source, Path(str(site_packages).strip(), source.name), dirs_exist_ok=True)
    return True


def pipelines_from_releases(session: nox.Session) -> bool:
    releases = [f"{name}-{version}" for name, version in PIPELINES.items()]
    wheels = [f"{SPACY_RELEASES}/{release}/{release}-py3-none-any.whl" for release in releases]
    return succeeds(session, "python", "-m", "pip", "install", "--no-deps", *wheels)


def succeeds(session: nox.Session, *command: str) -> bool:
    try:
        session.run(*command, silent=True, external=True)
    except CommandFailed:
        return False
    return True
