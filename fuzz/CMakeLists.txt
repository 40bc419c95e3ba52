file(GLOB_RECURSE fuzz_sources CONFIGURE_DEPENDS *.cpp)
list(FILTER fuzz_sources EXCLUDE REGEX "/fuzz/(cli|guided|raw|tests)/[^/]*$")
find_package(nlohmann_json REQUIRED)
add_library(tickwise_fuzz STATIC ${fuzz_sources})
target_link_libraries(tickwise_fuzz
  PUBLIC tickwise_model tickwise_oracle nlohmann_json::nlohmann_json PRIVATE fmt::fmt)

if(NOT TICKWISE_RUNTIMES)
  return()
endif()

find_package(CLI11 REQUIRED)
file(GLOB cli_sources CONFIGURE_DEPENDS cli/*.cpp)
list(FILTER cli_sources EXCLUDE REGEX "/main.cpp$")
add_library(tickwise_fuzz_cli STATIC ${cli_sources})
target_link_libraries(tickwise_fuzz_cli
  PUBLIC tickwise_fuzz PRIVATE CLI11::CLI11 fmt::fmt)
add_executable(tickwise-fuzz cli/main.cpp)
target_link_libraries(tickwise-fuzz PRIVATE tickwise_fuzz_cli)

# Older layouts of Clang's libraries put the processor in the name.
execute_process(COMMAND ${CMAKE_CXX_COMPILER} -print-resource-dir
  OUTPUT_VARIABLE clang_resources OUTPUT_STRIP_TRAILING_WHITESPACE ERROR_QUIET)
file(GLOB libfuzzer
  ${clang_resources}/lib/${CMAKE_SYSTEM_PROCESSOR}-*/libclang_rt.fuzzer_no_main.a
  ${clang_resources}/lib/linux/libclang_rt.fuzzer_no_main-${CMAKE_SYSTEM_PROCESSOR}.a)
if(clang_resources AND libfuzzer AND NOT TICKWISE_SANITIZE)
  # The files that decide order are compiled again with edge counters. The linker then has no use
  # for their plain copies in the model's library.
  set(model ${PROJECT_SOURCE_DIR}/model)
  file(GLOB node_sources CONFIGURE_DEPENDS ${model}/async/*.cpp ${model}/host/node/*.cpp)
  list(FILTER node_sources EXCLUDE REGEX /library_sources.cpp$)
  set(ordering_sources ${node_sources})
  list(FILTER ordering_sources EXCLUDE REGEX
    "/(commonjs.*|function_kinds|globals|legacy_.*|library|listener_limit|modules|node_errors|packages|paths|primordials|resolution|streams|util_module).cpp$")
  set_property(SOURCE ${ordering_sources}
    PROPERTY COMPILE_OPTIONS -fsanitize-coverage=inline-8bit-counters)
  add_library(counted_model OBJECT ${ordering_sources})
  target_link_libraries(counted_model PRIVATE tickwise_model fmt::fmt)

  file(GLOB guided_sources CONFIGURE_DEPENDS guided/*.cpp)
  add_executable(tickwise-fuzz-guided ${guided_sources})
  target_link_libraries(tickwise-fuzz-guided PRIVATE counted_model tickwise_fuzz_cli ${libfuzzer})

  # The same search, which also counts the lines that it runs, for benchmarks/line_coverage.py. The
  # profile is kept up to date as it goes, as the search ends with no exit handlers.
  set(count_lines -fprofile-instr-generate -fprofile-continuous -fcoverage-mapping)
  add_executable(tickwise-fuzz-profiled EXCLUDE_FROM_ALL ${guided_sources} ${node_sources})
  target_compile_options(tickwise-fuzz-profiled PRIVATE ${count_lines})
  target_link_options(tickwise-fuzz-profiled PRIVATE ${count_lines})
  target_link_libraries(tickwise-fuzz-profiled PRIVATE tickwise_fuzz_cli fmt::fmt ${libfuzzer})
endif()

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
