name: CI

on: [push, pull_request]

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    strategy:
      fail-fast: false
      matrix:
        session: [lint, tests, slow, replicate]
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.11"
          cache: pip
          cache-dependency-path: constraints.txt
      - run: pip install --constraint constraints.txt nox
      - if: matrix.session == 'lint'
        uses: mamba-org/setup-micromamba@v3
      - if: matrix.session == 'slow' || matrix.session == 'replicate'
        name: Cache the data and the encoder
        uses: actions/cache@v5
        with:
          path: |
            ~/.local/share/replication
            ~/.cache/huggingface/hub
          key: data-${{ matrix.session }}-${{ hashFiles('replication/**/pins.toml', 'replication/**/quick.toml') }}
          restore-keys: data-${{ matrix.session }}-
      - if: matrix.session == 'slow'
        name: Start Slurm, and fetch LaTeX and the data that the tests read
        run: |
          .ci/slurm
          sudo apt-get install -qq --no-install-recommends texlive-latex-base
          nox -s slow -- --collect-only --quiet
          .nox/slow/bin/replication data fetch

      - if: matrix.session != 'replicate'
        run: nox -s ${{ matrix.session }}

      - if: matrix.session == 'replicate'
        run: nox -s replicate -- --deviations --baseline reports/quick/report.json
      - if: always() && hashFiles('reports/latest/summary.md') != ''
        run: cat reports/latest/summary.md >> "$GITHUB_STEP_SUMMARY"
      - if: always() && matrix.session == 'replicate'
        uses: actions/upload-artifact@v7
        with:
          name: quick-report
          path: reports/latest
