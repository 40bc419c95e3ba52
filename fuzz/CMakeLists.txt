file(GLOB_RECURSE fuzz_sources CONFIGURE_DEPENDS *.cpp)
list(FILTER fuzz_sources EXCLUDE REGEX "/fuzz/(cli|tests|benchmarks)/[^/]*$")
add_library(tickwise_fuzz STATIC ${fuzz_sources})
target_link_libraries(tickwise_fuzz PUBLIC tickwise_model tickwise_oracle PRIVATE fmt::fmt)

find_package(CLI11 REQUIRED)
find_package(nlohmann_json REQUIRED)
file(GLOB cli_sources CONFIGURE_DEPENDS cli/*.cpp)
add_executable(tickwise-fuzz ${cli_sources})
target_link_libraries(tickwise-fuzz
  PRIVATE tickwise_fuzz CLI11::CLI11 fmt::fmt nlohmann_json::nlohmann_json)
