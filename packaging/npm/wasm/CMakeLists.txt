add_executable(model entry.cpp)
target_link_libraries(model PRIVATE tickwise_model nlohmann_json::nlohmann_json)
set_target_properties(model PROPERTIES SUFFIX .wasm)
target_link_options(model PRIVATE
  # With no JavaScript of Emscripten's, one small loader serves every engine: see src/instance.js.
  -sSTANDALONE_WASM --no-entry
  -sALLOW_MEMORY_GROWTH -sMAXIMUM_MEMORY=4GB -sSTACK_SIZE=2MB
  # A higher level runs Binaryen, and the one that comes with this Emscripten cannot read the module.
  -O1 LINKER:--strip-all,--compress-relocations)

# Reading these would take half of the build's time.
target_precompile_headers(tickwise_model PRIVATE
  <algorithm> <array> <cmath> <functional> <map> <memory> <mutex> <optional> <ranges> <span> <string>
  <unordered_map> <vector> <fmt/format.h>)
target_compile_options(tickwise_model PRIVATE "SHELL:-Xclang -fno-pch-timestamp")
