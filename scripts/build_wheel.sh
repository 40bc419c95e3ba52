#!/bin/sh
# Builds the wheel, and leaves it in the folder that is named, or else in the checkout's dist/.
script=$(realpath -- "$0")
root=${script%/*/*}
# shellcheck source=scripts/workspace.sh
. "$root/scripts/workspace.sh"

lock_checkout
ensure_environment
use_toolchain
# Beside build/release, the compiler gets the paths that its cache knows.
build=$root/build/wheel
rm -rf "$build"
CMAKE_CXX_COMPILER_LAUNCHER=ccache python -m pip wheel "$root" -Cbuild-dir="$build" \
  --no-build-isolation --no-deps --no-index --wheel-dir "$build/untagged" ||
  fail "the build failed"
# This checks the tag, which cannot say that the compiler's start-up files ask for x86-64-v2.
auditwheel repair --plat "manylinux_2_34_$(uname -m)" --only-plat --disable-isa-ext-check \
  --wheel-dir "${1:-$root/dist}" "$build"/untagged/*.whl || fail "the wheel does not fit its platform"
