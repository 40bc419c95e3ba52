#!/bin/bash
# The steps of action.yml. Its inputs come in variables, so that they stay text.
set -euo pipefail
# GitHub's runners have a conda that is not on PATH.
PATH=$PATH${CONDA:+:$CONDA/condabin}

case $1 in
  version)
    cd "$GITHUB_ACTION_PATH"
    hash=$(find environment.yml CMakeLists.txt model oracle fuzz harness/bindings -type f \
      -exec sha256sum {} + | sort | sha256sum)
    echo "hash=${hash%% *}" >>"$GITHUB_OUTPUT"
    ;;
  build)
    "$GITHUB_ACTION_PATH/tickwise" --version
    ;;
  run)
    mapfile -t words < <(sed 's/^[[:space:]]*//; s/[[:space:]]*$//; /^$/d' <<<"$TICKWISE_ARGUMENTS")
    if [ "$TICKWISE_COMMAND" = check ]; then
      words=(--format=github "${words[@]:-.}")
    fi
    status=0
    "$GITHUB_ACTION_PATH/tickwise" "$TICKWISE_COMMAND" "${words[@]}" || status=$?
    echo "status=$status" >>"$GITHUB_OUTPUT"
    exit "$status"
    ;;
esac
