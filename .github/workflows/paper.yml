name: Paper profile

# No pull_request trigger: a fork's code must never reach a self-hosted runner.
on:
  schedule:
    - cron: "0 3 * * 1"
  workflow_dispatch:

permissions:
  contents: read

concurrency: paper-profile

jobs:
  replicate:
    runs-on: [self-hosted, linux, gpu]
    timeout-minutes: 720
    steps:
      - uses: actions/checkout@v7
      - name: Fail at once without a GPU
        run: nvidia-smi --list-gpus
      - uses: actions/setup-python@v7
        with:
          python-version: "3.11"
      - run: pip install --constraint constraints.txt nox

      - name: Check CUDA against the CPU
        run: |
          nox -s tests -- tests/test_gpu.py
          .nox/tests/bin/python -c "from replication.engine.devices import find_device; find_device('cuda')"
      - name: Prune the cache, since this run reuses none of it
        run: .nox/tests/bin/replication cache prune --older-than 1

      - name: Replicate
        env:
          BASELINE: ${{ vars.PAPER_BASELINE }}
        run: >
          nox -s replicate -- --profile paper --set device=cuda --fresh
          --require readability --require simplification.da --require simplification.metrics.bertscore
          ${BASELINE:+--baseline "$BASELINE"}
      - if: always() && hashFiles('reports/latest/summary.md') != ''
        run: cat reports/latest/summary.md >> "$GITHUB_STEP_SUMMARY"
      - if: always()
        uses: actions/upload-artifact@v7
        with:
          name: paper-report
          path: reports/latest
