name: tickwise
channels:
  - conda-forge
  - nodefaults
dependencies:
  # Toolchain
  - ccache=4.14
  - clang-tools=22.1.0
  - clangxx=22.1.0
  - cmake=4.4.4
  - compiler-rt=22.1.0
  - lld=22.1.6
  - ninja=1.13.2
  # C++ libraries
  - benchmark=1.9.5
  - cli11=2.7.2
  - double-conversion=3.4.0
  - fmt=12.2.0
  - gmock=1.17.0
  - gtest=1.17.0
  - libboost-headers=1.91.0
  - nlohmann_json=3.12.0
  - pcre2=10.47
  - simdutf=8.2.0
  # The reference runtime. Its libuv decides the shape of the event loop.
  - libuv=1.52.1
  - nodejs=26.10.0
  # The harness
  - argcomplete=3.7.2
  - distributed=2026.8.0
  - jinja2=3.1.6
  - lxml=6.1.3
  - markdown-it-py=4.2.0
  - msgspec=0.22.0
  - nanobind=2.12.0
  - pygments=2.21.0
  - python=3.13.16
  - pyyaml=6.0.3
  - rich=15.0.0
  # The wheel
  - auditwheel=6.6.0
  - patchelf=0.19.2
  - pip=26.2.1
  - scikit-build-core=1.1.1
  # Tests and linters
  - actionlint=1.7.12
  - hypothesis=6.170.1
  - mypy=1.20.0
  - pytest=9.1.1
  - pytest-xdist=3.8.0
  - quickjs=2025.09.13
  - ruff=0.16.9
  - shellcheck=0.11.0
  - types-pygments=2.19.0.20251121
  - types-pyyaml=6.0.12.20260815
