name: CI

on: [push, pull_request]

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    strategy:
      fail-fast: false
      matrix:
        session: [lint, tests, slow, replicate]
    env:
      REPLICATION_DATA: ${{ github.workspace }}/../data
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
          cache: pip
          cache-dependency-path: constraints.txt
      - run: pip install --constraint constraints.txt nox
      - if: matrix.session == 'lint'
        uses: mamba-org/setup-micromamba@v2
      - if: matrix.session == 'slow'
        run: .ci/slurm

      - if: matrix.session != 'replicate'
        run: nox -s ${{ matrix.session }}

      - if: matrix.session == 'replicate'
        run: nox -s replicate -- --deviations --baseline reports/quick/report.json
      - if: always() && hashFiles('reports/latest/summary.md') != ''
        run: cat reports/latest/summary.md >> "$GITHUB_STEP_SUMMARY"
      - if: always() && matrix.session == 'replicate'
        uses: actions/upload-artifact@v4
        with:
          name: quick-report
          path: reports/latest
