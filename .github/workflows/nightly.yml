name: Nightly fuzzing

on:
  schedule:
    - cron: "17 1 * * *"
  workflow_dispatch:
    inputs:
      seconds:
        description: Seconds of fuzzing for each runtime
        type: number
        default: 7200
      accept:
        description: Accept today's builds as the last good ones
        type: boolean
        default: false

permissions:
  contents: read

# Two at once would start from the same campaign, and one's findings would be dropped.
concurrency:
  group: nightly-fuzzing

jobs:
  fuzz:
    runs-on: ubuntu-24.04
    timeout-minutes: 340
    strategy:
      fail-fast: false
      matrix:
        runtime: [node, node@nightly, bun, deno]
    env:
      RUNTIME: ${{ matrix.runtime }}
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false

      - name: Keep compiled objects
        uses: actions/cache@v4
        with:
          path: ~/.cache/tickwise
          key: objects-${{ github.sha }}
          restore-keys: objects-

      - name: Put the runner's conda on PATH
        run: echo "$CONDA/condabin" >> "$GITHUB_PATH"

      - name: Build, and get the newest build of the runtime from its makers
        run: |
          ./tickwise runtimes install "$RUNTIME" --json > "$RUNNER_TEMP/runtime.json"
          echo "EXECUTABLE=$(jq -r '.runtimes[0].executable' "$RUNNER_TEMP/runtime.json")" >> "$GITHUB_ENV"

      - name: Restore the campaign
        id: restore
        uses: actions/cache/restore@v4
        with:
          path: campaign
          key: campaign-${{ matrix.runtime }}-${{ github.run_id }}-${{ github.run_attempt }}
          restore-keys: campaign-${{ matrix.runtime }}-

      - name: Restore the last good build
        uses: actions/cache/restore@v4
        with:
          path: last-good
          key: last-good-${{ matrix.runtime }}-${{ github.run_id }}-${{ github.run_attempt }}
          restore-keys: last-good-${{ matrix.runtime }}-

      # Each of these runtimes is one executable, so a copy of it is the whole build.
      - name: Take this build as the last good one, the first time or when asked
        if: inputs.accept || hashFiles('last-good/runtime') == ''
        run: install -D "$EXECUTABLE" last-good/runtime

      - name: Fuzz
        id: fuzz
        # Less than the job's limit, which leaves time to save the campaign.
        timeout-minutes: 300
        env:
          DURATION: ${{ inputs.seconds || 7200 }}
        run: >-
          exec ./tickwise fuzz --time "$DURATION" --out campaign
          --runtime "$EXECUTABLE" --last-good last-good/runtime

      - name: A build that passes is the last good one
        run: install -D "$EXECUTABLE" last-good/runtime

      # After a red night too, or the cache would drop it within a week.
      - name: Save the last good build
        if: always() && hashFiles('last-good/runtime') != ''
        uses: actions/cache/save@v4
        with:
          path: last-good
          key: last-good-${{ matrix.runtime }}-${{ github.run_id }}-${{ github.run_attempt }}

      - name: Save the campaign
        if: always() && steps.restore.outcome == 'success'
        uses: actions/cache/save@v4
        with:
          path: campaign
          key: ${{ steps.restore.outputs.cache-primary-key }}

      - name: Show the findings that fail the run
        if: always() && steps.fuzz.outcome == 'failure'
        run: >-
          jq -r '(.findings + .flaky)[] | select(.fails) | .report' campaign/report.json
          | xargs -r cat >> "$GITHUB_STEP_SUMMARY"

      - name: Upload the findings and the reports
        if: always() && steps.restore.outcome == 'success'
        uses: actions/upload-artifact@v4
        with:
          name: campaign-${{ matrix.runtime }}
          path: |
            campaign
            !campaign/inputs

  claims:
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false

      - name: Keep compiled objects
        uses: actions/cache@v4
        with:
          path: ~/.cache/tickwise
          key: objects-${{ github.sha }}
          restore-keys: objects-

      - name: Put the runner's conda on PATH
        run: echo "$CONDA/condabin" >> "$GITHUB_PATH"

      - name: Build, and get the old versions that some claims fail on
        run: ./tickwise runtimes install node@10 && ./tickwise runtimes install node@12

      - name: Test the catalogue on new programs
        run: >-
          ./tickwise claims --seed "$GITHUB_RUN_ID" --programs 20000
          --markdown "$RUNNER_TEMP/claims.md"

      - name: Show the verdicts
        if: always()
        run: cat "$RUNNER_TEMP/claims.md" >> "$GITHUB_STEP_SUMMARY"
