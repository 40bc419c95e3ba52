if(NOT TICKWISE_RUNTIMES)
  add_library(tickwise_oracle STATIC oracle.cpp elsewhere/no_runtimes.cpp)
  target_link_libraries(tickwise_oracle PUBLIC tickwise_contract)
  return()
endif()

# What runs inside a runtime, or is one, goes to this directory: RuntimeOptions::support_directory.
set(support_directory ${CMAKE_CURRENT_BINARY_DIR}/support)

find_package(nlohmann_json REQUIRED)
find_path(NODE_INCLUDE_DIR node_api.h PATH_SUFFIXES node REQUIRED)
find_path(UV_INCLUDE_DIR uv.h REQUIRED)

# A sanitizer's runtime cannot join a process that was built without it.
function(add_support_options target)
  target_link_libraries(${target} PRIVATE tickwise_contract)
  target_include_directories(${target} SYSTEM PRIVATE ${UV_INCLUDE_DIR} ${NODE_INCLUDE_DIR})
  target_compile_options(${target} PRIVATE -fno-sanitize=all)
  target_link_options(${target} PRIVATE -fno-sanitize=all)
  set_target_properties(${target} PROPERTIES
    LIBRARY_OUTPUT_DIRECTORY ${support_directory} RUNTIME_OUTPUT_DIRECTORY ${support_directory})
  add_dependencies(tickwise_oracle ${target})
endfunction()

file(GLOB oracle_sources CONFIGURE_DEPENDS *.cpp browser/*.cpp engines/*.cpp transform/*.cpp)
add_library(tickwise_oracle STATIC ${oracle_sources} protocol/exchange.cpp)
target_link_libraries(tickwise_oracle PUBLIC tickwise_contract PRIVATE fmt::fmt nlohmann_json::nlohmann_json)
set_source_files_properties(runtimes.cpp PROPERTIES
  COMPILE_DEFINITIONS TICKWISE_SUPPORT_DIRECTORY="${support_directory}")

# It brings no library into a runtime, and takes libuv and Node-API from whichever loads it.
# Binding them lazily lets it sit idle in a shell script that starts the runtime.
function(add_clock_library target folder)
  file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp protocol/*.cpp)
  add_library(${target} MODULE ${sources})
  add_support_options(${target})
  target_compile_options(${target} PRIVATE -U_FORTIFY_SOURCE -fplt)
  target_link_options(${target} PRIVATE
    -static-libstdc++ -static-libgcc LINKER:--exclude-libs,ALL LINKER:-z,lazy LINKER:--gc-sections)
endfunction()
add_clock_library(tickwise_clock node)
add_clock_library(tickwise_virtual_clock virtual)

option(TICKWISE_EMBED_V8 "Build the worker for --runtime v8, if there is a libnode" ON)
# libnode comes only under a name with its ABI version.
cmake_path(GET UV_INCLUDE_DIR PARENT_PATH node_prefix)
file(GLOB libnode ${node_prefix}/lib/libnode.so.*)
if(TICKWISE_EMBED_V8 AND libnode)
  file(GLOB v8_sources CONFIGURE_DEPENDS v8/*.cpp protocol/*.cpp)
  add_executable(tickwise_v8 ${v8_sources})
  add_support_options(tickwise_v8)
  target_link_libraries(tickwise_v8 PRIVATE ${libnode})
  # libnode loads its own libstdc++, which may be newer than the compiler's.
  target_link_options(tickwise_v8 PRIVATE LINKER:--allow-shlib-undefined)
endif()

file(GLOB scripts CONFIGURE_DEPENDS node/js/* virtual/js/* transform/js/*)
file(MAKE_DIRECTORY ${support_directory})
foreach(script ${scripts})
  configure_file(${script} ${support_directory}/ COPYONLY)
endforeach()
file(GLOB engine_files CONFIGURE_DEPENDS engines/data/*)
file(MAKE_DIRECTORY ${support_directory}/engines)
foreach(file ${engine_files})
  configure_file(${file} ${support_directory}/engines/ COPYONLY)
endforeach()
file(GLOB_RECURSE driver_files RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}/browser/js CONFIGURE_DEPENDS browser/js/*)
foreach(file ${driver_files})
  configure_file(browser/js/${file} ${support_directory}/browser/${file} COPYONLY)
endforeach()

if(BUILD_TESTING)
  file(GLOB oracle_test_sources CONFIGURE_DEPENDS tests/*.cpp)
  add_executable(oracle_tests ${oracle_test_sources})
  target_link_libraries(oracle_tests PRIVATE tickwise_oracle GTest::gmock_main)
  target_compile_definitions(oracle_tests PRIVATE
    TICKWISE_TEST_NODE="${node_prefix}/bin/node" TICKWISE_TEST_HAS_V8=$<TARGET_EXISTS:tickwise_v8>)
  add_test(NAME oracle_tests COMMAND oracle_tests)
endif()
