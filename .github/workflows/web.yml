name: npm package and playground

on:
  pull_request:
  workflow_call:

permissions:
  contents: read

jobs:
  build:
    runs-on: ubuntu-24.04
    # Debian has the source of two of the model's libraries, and both browsers.
    container: debian:trixie
    timeout-minutes: 60
    steps:
      - name: Install the browsers
        run: |
          apt-get update -qq
          apt-get install -qq --no-install-recommends \
            bzip2 ca-certificates chromium firefox-esr git zstd

      - uses: actions/checkout@v4
        with:
          persist-credentials: false

      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none

      - name: Keep compiled objects
        uses: actions/cache@v4
        with:
          path: ~/.cache/tickwise
          key: web-objects-${{ github.sha }}
          restore-keys: web-objects-

      - name: Get Bun and Deno
        run: |
          micromamba create --yes --quiet --prefix "$RUNNER_TEMP/runtimes" --channel conda-forge bun deno
          echo "$RUNNER_TEMP/runtimes/bin" >> "$GITHUB_PATH"

      - name: Build and test
        run: ./test.sh npm

      - uses: actions/upload-artifact@v4
        with:
          name: npm
          path: dist/tickwise-*.tgz

      - uses: actions/upload-artifact@v4
        with:
          name: playground
          path: dist/playground
