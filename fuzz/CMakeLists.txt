file(GLOB_RECURSE fuzz_sources CONFIGURE_DEPENDS *.cpp)
list(FILTER fuzz_sources EXCLUDE REGEX "/fuzz/(cli|raw|tests|benchmarks)/[^/]*$")
add_library(tickwise_fuzz STATIC ${fuzz_sources})
target_link_libraries(tickwise_fuzz PUBLIC tickwise_model tickwise_oracle PRIVATE fmt::fmt)

find_package(CLI11 REQUIRED)
find_package(nlohmann_json REQUIRED)
file(GLOB cli_sources CONFIGURE_DEPENDS cli/*.cpp)
add_executable(tickwise-fuzz ${cli_sources})
target_link_libraries(tickwise-fuzz
  PRIVATE tickwise_fuzz CLI11::CLI11 fmt::fmt nlohmann_json::nlohmann_json)

add_executable(fuzz_benchmark EXCLUDE_FROM_ALL benchmarks/throughput.cpp)
target_link_libraries(fuzz_benchmark PRIVATE tickwise_fuzz fmt::fmt)
add_executable(browser_benchmark EXCLUDE_FROM_ALL benchmarks/browser.cpp)
target_link_libraries(browser_benchmark PRIVATE tickwise_fuzz fmt::fmt)

# Any build compiles and lints it; only a sanitized one has libFuzzer to link it with.
add_library(raw_bytes_target OBJECT raw/raw_bytes.cpp)
target_link_libraries(raw_bytes_target PUBLIC tickwise_model)
if(TICKWISE_SANITIZE)
  # Edge counters alone: tracing comparisons too would slow the sanitized tests severalfold.
  target_compile_options(tickwise_model PRIVATE -fsanitize-coverage=inline-8bit-counters,pc-table)
  add_executable(raw_bytes_fuzzer)
  target_link_libraries(raw_bytes_fuzzer PRIVATE raw_bytes_target)
  target_link_options(raw_bytes_fuzzer PRIVATE -fsanitize=fuzzer)
  add_test(NAME raw_bytes_fuzzer
    COMMAND raw_bytes_fuzzer -seed=1 -runs=5000 -timeout=60 -artifact_prefix=${CMAKE_CURRENT_BINARY_DIR}/
            ${CMAKE_CURRENT_BINARY_DIR}/raw-inputs ${PROJECT_SOURCE_DIR}/corpus/es ${PROJECT_SOURCE_DIR}/corpus/node)
  file(MAKE_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/raw-inputs)
endif()

if(BUILD_TESTING)
  file(GLOB fuzz_test_sources CONFIGURE_DEPENDS tests/*.cpp)
  add_executable(fuzz_tests ${fuzz_test_sources})
  target_compile_definitions(fuzz_tests PRIVATE
    TICKWISE_FUZZ_TESTS="${CMAKE_CURRENT_SOURCE_DIR}/tests")
  target_link_libraries(fuzz_tests PRIVATE tickwise_fuzz GTest::gmock_main)
  add_test(NAME fuzz_tests COMMAND fuzz_tests)
endif()
