name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false

      - name: Build through the action, and replay a race with it
        uses: ./
        with:
          command: orders
          arguments: |
            corpus/node/races/timeout-races-immediate.cjs
            --confirm

      - name: Test
        run: PATH=$PATH:$CONDA/condabin ./test.sh
