name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  wheel:
    strategy:
      fail-fast: false
      matrix:
        runner: [ubuntu-24.04, ubuntu-24.04-arm, macos-15]
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false

      - name: Hold the tag to the project's version
        run: grep -F "project(tickwise VERSION ${GITHUB_REF_NAME#v} " CMakeLists.txt

      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none

      - name: Build for Linux
        if: runner.os == 'Linux'
        run: scripts/build_wheel.sh

      - name: Build the model alone for macOS
        if: runner.os == 'macOS'
        env:
          MACOSX_DEPLOYMENT_TARGET: "13.3"
        run: |
          grep -vE 'auditwheel|patchelf' environment.yml > "$RUNNER_TEMP/environment.yml"
          micromamba create --yes --prefix "$RUNNER_TEMP/tools" --file "$RUNNER_TEMP/environment.yml"
          micromamba run --prefix "$RUNNER_TEMP/tools" \
            pip wheel . --no-build-isolation --no-deps --wheel-dir dist

      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"

      - name: Run the corpus from the wheel, on the oldest Python and away from the checkout
        working-directory: ${{ runner.temp }}
        run: |
          python -m pip install "$GITHUB_WORKSPACE"/dist/*.whl
          tickwise conform

      - uses: actions/upload-artifact@v4
        with:
          name: wheel-${{ matrix.runner }}
          path: dist/*.whl

  # It runs scripts/build_npm.sh, and tests what that makes.
  web:
    uses: ./.github/workflows/web.yml

  release:
    needs: [wheel, web]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4

      - name: Draft a release with all of them
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          tar -czf "playground-${GITHUB_REF_NAME#v}.tar.gz" playground
          gh release create "$GITHUB_REF_NAME" --draft --verify-tag --title "$GITHUB_REF_NAME" \
            wheel-*/*.whl npm/*.tgz playground-*.tar.gz
