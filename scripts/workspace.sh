# shellcheck shell=sh
# The environment and the builds of a checkout. ./tickwise and ./test.sh set $root and source this.
: "${root:?}"

# choose_environment FOLDER FILE BUILD...: where it is, what it holds, and the builds that use it.
choose_environment() {
  environment=$root/$1
  environment_file=$root/$2
  # Written last, so an environment without it was interrupted.
  environment_stamp=$environment/.tickwise-stamp
  shift 2
  environment_builds=$*
}

choose_environment .env environment.yml release sanitize debug
product_stamp=$root/build/release/product.stamp

say() { printf 'tickwise: %s\n' "$*" >&2; }

fail() {
  say "$*"
  exit 2
}

# Holds the checkout's lock until the calling (sub)shell and its children end, however they end.
lock_checkout() {
  [ -w "$root" ] || fail "cannot set up: $root is not writable"
  exec 9>"$root/.env.lock"
  flock -n 9 && return
  say "waiting for another set-up or build in this checkout"
  flock 9 || fail "cannot lock $root/.env.lock"
}

# An environment has its own path built in, so it is only good where it was made.
describe_environment() {
  printf '%s\n' "$root"
  cat "$environment_file"
}

find_package_manager() {
  command -v micromamba || command -v mamba || command -v conda ||
    fail "micromamba, mamba or conda is needed; to get one, without root, see" \
      "https://mamba.readthedocs.io/en/latest/installation/micromamba-installation.html"
}

# Needs the lock. An .env that is a symbolic link is the user's own, and is never changed.
ensure_environment() {
  if [ -L "$environment" ]; then
    [ -x "$environment/bin/python" ] || fail "$environment links to no environment; remove the link"
    return
  fi
  describe_environment | cmp -s - "$environment_stamp" && return
  manager=$(find_package_manager) || exit
  say "making the environment in $environment"
  rm -f "$environment_stamp"
  rm -rf "$environment"
  for name in $environment_builds; do rm -rf "$root/build/$name"; done
  # Given as arguments, the packages and the one channel mean the same to all three managers.
  # shellcheck disable=SC2046  # one word for each package
  "$manager" create --yes --quiet --prefix "$environment" --override-channels --channel conda-forge \
    $(sed -n 's/^ *- *\([^ ]*=[^ ]*\).*/\1/p' "$environment_file" | tr -d '\r') >&2 </dev/null ||
    fail "$manager could not make the environment; run the command again to retry"
  describe_environment >"$environment_stamp"
}

use_toolchain() {
  prefix=$(cd -P "$environment" && pwd)
  PATH=$prefix/bin:$PATH
  # With paths relative to the checkout, clones in different folders share one cache.
  : "${CCACHE_DIR:=${XDG_CACHE_HOME:-$HOME/.cache}/tickwise/ccache}" "${CCACHE_BASEDIR:=$root}"
  : "${CMAKE_BUILD_PARALLEL_LEVEL:=$(nproc)}"
  export PATH CC=clang CXX=clang++ CCACHE_DIR CCACHE_BASEDIR CCACHE_NOHASHDIR=1 \
    CMAKE_BUILD_PARALLEL_LEVEL
}

# configure NAME CMAKE_FLAG...: makes build/NAME, unless it is there and was made in this place.
configure() {
  folder=$root/build/$1
  shift
  [ -f "$folder/build.ninja" ] &&
    grep -qsxF "CMAKE_HOME_DIRECTORY:INTERNAL=$root" "$folder/CMakeCache.txt" &&
    grep -qsF "=$prefix/bin/cmake" "$folder/CMakeCache.txt" && return
  rm -rf "$folder"
  cmake -S "$root" -B "$folder" -G Ninja -DCMAKE_PREFIX_PATH="$prefix" \
    -DCMAKE_CXX_COMPILER_LAUNCHER=ccache -DCMAKE_LINKER_TYPE=LLD "$@" >/dev/null
}

# build_release TARGET. Needs the lock and the toolchain.
build_release() {
  configure release -DCMAKE_BUILD_TYPE=Release || return
  # Dated before the build, so that a file saved during it counts as changed.
  printf '%s\n' "$root" >"$product_stamp.new"
  cmake --build "$root/build/release" --target "$1" >&2 && mv "$product_stamp.new" "$product_stamp"
}

# Asking Ninja would take longer than running most programs. A folder's date tells of a file that
# was added, renamed or removed.
product_is_current() {
  [ -x "$environment/bin/python" ] && [ -f "$product_stamp" ] &&
    IFS= read -r built_in <"$product_stamp" && [ "$built_in" = "$root" ] &&
    [ -z "$(cd "$root" && find environment.yml CMakeLists.txt model oracle fuzz \
      harness/CMakeLists.txt harness/bindings -name tests -prune -o -newer "$product_stamp" -print \
      2>/dev/null)" ]
}

ensure_product() {
  product_is_current || (
    trap 'say interrupted; exit 130' INT
    lock_checkout
    ensure_environment
    product_is_current && exit
    use_toolchain
    say "building"
    build_release product || fail "the build failed"
  ) || exit
}
