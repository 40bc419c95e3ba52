find_package(double-conversion REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(simdutf REQUIRED)
find_package(Threads REQUIRED)
find_path(BOOST_INCLUDE_DIR boost/version.hpp REQUIRED)
find_library(PCRE2_16_LIBRARY pcre2-16 REQUIRED)

# The value types that the model and the oracles share.
add_library(tickwise_contract INTERFACE)
target_include_directories(tickwise_contract INTERFACE $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>)
target_compile_features(tickwise_contract INTERFACE cxx_std_20)

file(GLOB_RECURSE model_sources CONFIGURE_DEPENDS *.cpp)
list(FILTER model_sources EXCLUDE REGEX "/model/tests/")
add_library(tickwise_model STATIC ${model_sources})
include(host/node/library.cmake)
target_include_directories(tickwise_model SYSTEM PRIVATE ${BOOST_INCLUDE_DIR})
target_link_libraries(tickwise_model
  PUBLIC tickwise_contract
  PRIVATE double-conversion::double-conversion fmt::fmt simdutf::simdutf Threads::Threads
          $<BUILD_INTERFACE:nlohmann_json::nlohmann_json> $<BUILD_INTERFACE:${PCRE2_16_LIBRARY}>)

if(BUILD_TESTING)
  file(GLOB model_test_sources CONFIGURE_DEPENDS tests/*.cpp)
  if(model_test_sources)
    add_executable(model_tests ${model_test_sources})
    target_link_libraries(model_tests PRIVATE tickwise_model fmt::fmt GTest::gmock_main)
    add_test(NAME model_tests COMMAND model_tests)

    find_package(Python 3.13 REQUIRED COMPONENTS Interpreter)
    set(corpus_table ${CMAKE_CURRENT_BINARY_DIR}/corpus.json)
    add_custom_target(corpus_table
      COMMAND Python::Interpreter -I ${PROJECT_SOURCE_DIR}/scripts/corpus_table.py ${corpus_table})
    add_dependencies(model_tests corpus_table)
    target_link_libraries(model_tests PRIVATE nlohmann_json::nlohmann_json)
    set_property(SOURCE tests/corpus_test.cpp PROPERTY COMPILE_DEFINITIONS
      TICKWISE_CORPUS_TABLE="${corpus_table}" TICKWISE_TEST_DATA="${CMAKE_CURRENT_SOURCE_DIR}/tests")
  endif()
endif()
