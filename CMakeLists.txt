cmake_minimum_required(VERSION 3.28)
if(SKBUILD)
  include(packaging/python_environment.cmake)
endif()
project(tickwise VERSION 0.3.0 LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_CXX_VISIBILITY_PRESET hidden)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG")
add_compile_options(-Wall -Wextra -Wno-missing-field-initializers)
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
  add_compile_options(-Wno-restrict)  # It warns falsely inside std::string.
endif()

option(TICKWISE_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)
if(TICKWISE_SANITIZE)
  # A library that is loaded into another program opts out with -fno-sanitize=all.
  add_compile_options(-O1 -gline-tables-only -fno-omit-frame-pointer -D_GLIBCXX_ASSERTIONS
                      -fsanitize=address,undefined -fno-sanitize-recover=all)
  add_link_options(-fsanitize=address,undefined)
endif()

option(TICKWISE_MODEL_ONLY "Build the model's library alone, which needs no Python or Node" OFF)
option(TICKWISE_RUNTIMES "Build the parts that drive real runtimes, which need Linux" ${LINUX})

include(CTest)
include(GNUInstallDirs)
find_package(fmt REQUIRED)
if(BUILD_TESTING)
  find_package(GTest REQUIRED)
endif()

add_subdirectory(model)
if(NOT TICKWISE_MODEL_ONLY)
  add_subdirectory(oracle)
  add_subdirectory(fuzz)
  add_subdirectory(harness)
endif()

if(SKBUILD)
  include(packaging/wheel.cmake)
else()
  include(packaging/model_package.cmake)
endif()
