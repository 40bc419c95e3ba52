# What scripts/build_npm.sh needs. The libraries and Node are those of ../../environment.yml.
name: tickwise-npm
channels:
  - conda-forge
  - nodefaults
dependencies:
  - ccache=4.14
  - cmake=4.4.4
  - emscripten=4.0.9
  - ninja=1.13.2
  - nodejs=26.10.0
  - python=3.13.16
  # Only their headers are used.
  - fmt=12.2.0
  - libboost-headers=1.91.0
  - nlohmann_json=3.12.0
  - simdutf=8.2.0
