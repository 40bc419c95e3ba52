#!/bin/sh
# Builds the model as WebAssembly, and from it dist/tickwise-VERSION.tgz and dist/playground.
script=$(realpath -- "$0")
root=${script%/*/*}
# shellcheck source=scripts/workspace.sh
. "$root/scripts/workspace.sh"

package=$root/packaging/npm
sources=$root/build/wasm-sources
checksums=$package/wasm/sources.sha256

# Asks the system's Debian mirror, and changes nothing of the system's own apt.
download_sources() (
  # shellcheck disable=SC2016  # apt fills it in
  mirror=$(apt-get indextargets --no-release-info --format '$(REPO_URI)' | grep -m1 '/debian/$') ||
    fail "this system has no Debian mirror; put the files that $checksums lists in $sources"
  mkdir -p apt/partial
  echo "deb-src [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] $mirror trixie main" >apt.list
  set -- -qq -o Dir::Etc::SourceList="$PWD/apt.list" -o Dir::Etc::SourceParts=- \
    -o Dir::State::Lists="$PWD/apt" -o Dir::Cache="$PWD/apt" -o APT::Sandbox::User="$(id -un)"
  apt-get "$@" update && apt-get "$@" source --download-only double-conversion pcre2 >/dev/null
)

# conda-forge has these two only as machine code.
ensure_sources() (
  mkdir -p "$sources" && cd "$sources" || exit
  cmp -s "$checksums" unpacked && exit
  sha256sum --status --check "$checksums" 2>/dev/null || download_sources || exit
  sha256sum --quiet --check "$checksums" || exit
  while read -r _ archive; do
    rm -rf "${archive%_*}" && mkdir "${archive%_*}" &&
      tar -xmf "$archive" -C "${archive%_*}" --strip-components=1 --no-same-owner || exit
  done <"$checksums"
  cp "$checksums" unpacked
)

build_model() {
  # Emscripten's drivers are Python scripts, so the cache goes between them and Clang.
  export EM_COMPILER_WRAPPER=ccache CCACHE_SLOPPINESS=pch_defines,time_macros
  configure wasm --toolchain "$(em-config EMSCRIPTEN_ROOT)/cmake/Modules/Platform/Emscripten.cmake" \
    -DCMAKE_CXX_COMPILER_LAUNCHER= -DCMAKE_LINKER_TYPE= -DCMAKE_BUILD_TYPE=Release \
    -DTICKWISE_MODEL_ONLY=ON -DBUILD_TESTING=OFF \
    -DTICKWISE_HEADERS="$prefix/include" -DTICKWISE_SOURCES="$sources" &&
    cmake --build "$root/build/wasm" --target model
}

choose_environment .env.npm packaging/npm/environment.yml wasm
lock_checkout
ensure_environment
use_toolchain
ensure_sources || fail "could not get the sources of PCRE2 and double-conversion"
build_model || fail "the build failed"
cd "$package" || exit
npm ci --ignore-scripts --no-audit --no-fund --loglevel=error || fail "npm could not install the tools"
node build.mjs || fail "the package could not be made"
