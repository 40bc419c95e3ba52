#!/bin/sh
# Runs every check, or only the stages that are named.
# shellcheck disable=SC2317,SC2329  # the stages are called by name
script=$(realpath -- "$0")
root=${script%/*}
# shellcheck source=scripts/workspace.sh
. "$root/scripts/workspace.sh"
cd "$root" || exit

stages="format ruff mypy actionlint gtest pytest install tidy sanitize debug"
# These take long, so they run only when named.
extra_stages="npm audit install_from_git faults browser_faults raw benchmark"

run_ctest() {
  ctest --test-dir "build/$1" --output-on-failure --no-tests=error \
    --parallel "$CMAKE_BUILD_PARALLEL_LEVEL"
}

stage_format() {
  find model oracle fuzz harness benchmarks examples packaging/npm/wasm \( -name '*.h' -o -name '*.cpp' \) \
    -exec clang-format --dry-run --Werror {} +
}

stage_ruff() { ruff check && ruff format --check; }

stage_mypy() { python -m mypy; }

stage_actionlint() {
  actionlint .github/workflows/*.yml && shellcheck -x tickwise test.sh .ci/run benchmarks/run scripts/*.sh
}

stage_gtest() { (lock_checkout && build_release all) && run_ctest release; }

stage_pytest() {
  (ensure_product) && python -m pytest --numprocesses "$CMAKE_BUILD_PARALLEL_LEVEL" --dist loadfile
}

# After the product, so that each build finds its objects in the cache.
stage_install() { (ensure_product) && python -m pytest packaging/tests; }

stage_install_from_git() { python -m pytest packaging/tests -m from_git; }

# Some sources include files that the build generates.
stage_tidy() { (ensure_product) && python scripts/clang_tidy.py build/release; }

build_sanitized() {
  configure sanitize -DTICKWISE_SANITIZE=ON && cmake --build build/sanitize --target "$1"
}

stage_sanitize() {
  (lock_checkout && build_sanitized all) && UBSAN_OPTIONS=print_stacktrace=1 run_ctest sanitize
}

# The optimiser can hide undefined behaviour, such as two definitions of one name.
stage_debug() {
  (lock_checkout && configure debug -DCMAKE_CXX_FLAGS=-O0 &&
    cmake --build build/debug --target model_tests oracle_tests fuzz_tests) && run_ctest debug
}

stage_faults() {
  (lock_checkout && build_release model_tests) && python scripts/plant_faults.py build/release
}

stage_npm() { scripts/build_npm.sh && (ensure_product) && python -m pytest -m npm; }

stage_audit() { (ensure_product) && python -m pytest -m audit; }

stage_browser_faults() { (ensure_product) && python -m pytest -m search; }

stage_raw() {
  (lock_checkout && build_sanitized raw_bytes_fuzzer) &&
    build/sanitize/fuzz/raw_bytes_fuzzer -max_total_time="${RAW_SECONDS:-900}" -timeout=20 \
      -artifact_prefix=build/sanitize/fuzz/ build/sanitize/fuzz/raw-inputs corpus
}

stage_benchmark() { benchmarks/run speed; }

for stage; do
  case " $stages $extra_stages " in
    *" $stage "*) ;;
    *) fail "usage: ./test.sh [STAGE...], where the stages are: $stages $extra_stages" ;;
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
