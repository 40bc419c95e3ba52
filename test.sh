#!/bin/sh
# Runs every check, or only the stages that are named.
# shellcheck disable=SC2317  # the stages are called by name
script=$(realpath -- "$0")
root=${script%/*}
# shellcheck source=scripts/workspace.sh
. "$root/scripts/workspace.sh"
cd "$root" || exit

stages="format ruff mypy gtest pytest tidy sanitize"

run_ctest() {
  ctest --test-dir "build/$1" --output-on-failure --no-tests=error \
    --parallel "$CMAKE_BUILD_PARALLEL_LEVEL"
}

stage_format() {
  find model oracle fuzz harness \( -name '*.h' -o -name '*.cpp' \) \
    -exec clang-format --dry-run --Werror {} +
}

stage_ruff() { ruff check && ruff format --check; }

stage_mypy() { python -m mypy; }

stage_gtest() { (lock_checkout && build_release all) && run_ctest release; }

stage_pytest() { (ensure_product) && python -m pytest; }

# Some sources include files that the build generates.
stage_tidy() { (ensure_product) && python scripts/clang_tidy.py build/release; }

stage_sanitize() {
  (lock_checkout && configure sanitize -DTICKWISE_SANITIZE=ON && cmake --build build/sanitize) &&
    UBSAN_OPTIONS=print_stacktrace=1 run_ctest sanitize
}

for stage; do
  case " $stages " in
    *" $stage "*) ;;
    *) fail "usage: ./test.sh [STAGE...], where the stages are: $stages" ;;
  esac
done

(lock_checkout && ensure_environment) || exit
use_toolchain

trap 'say interrupted; exit 130' INT
summary=
status=0
[ $# -gt 0 ] && stages=$*
for stage in $stages; do
  printf '== %s\n' "$stage"
  start=$(date +%s)
  if "stage_$stage"; then result=passed; else result=FAILED status=1; fi
  summary=$(printf '%s\n%-9s %s in %d s' "$summary" "$stage" "$result" $(($(date +%s) - start)))
done
printf '%s\n' "$summary"
exit "$status"
