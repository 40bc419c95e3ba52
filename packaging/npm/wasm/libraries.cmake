# The model's libraries, compiled for WebAssembly. scripts/build_npm.sh sets the two folders.
set(TICKWISE_HEADERS "" CACHE PATH "Has the headers of Boost, fmt, nlohmann_json and simdutf")
set(TICKWISE_SOURCES "" CACHE PATH "Has the folders double-conversion and pcre2")

add_compile_options(-fwasm-exceptions)
add_link_options(-fwasm-exceptions)
set(CMAKE_POSITION_INDEPENDENT_CODE OFF)

# Lets find_package find a library that is made here.
function(provide package target)
  string(TOLOWER ${package} lower)
  file(WRITE ${CMAKE_FIND_PACKAGE_REDIRECTS_DIR}/${lower}-config.cmake "")
  add_library(${package}::${package} ALIAS ${target})
endfunction()

add_library(headers INTERFACE)
target_include_directories(headers SYSTEM INTERFACE ${TICKWISE_HEADERS})
set(BOOST_INCLUDE_DIR ${TICKWISE_HEADERS})
provide(nlohmann_json headers)

foreach(library fmt simdutf)
  add_library(${library} STATIC ${CMAKE_CURRENT_LIST_DIR}/${library}.cpp)
  target_link_libraries(${library} PUBLIC headers)
  provide(${library} ${library})
endforeach()

file(GLOB conversion_sources ${TICKWISE_SOURCES}/double-conversion/double-conversion/*.cc)
add_library(double-conversion STATIC ${conversion_sources})
target_include_directories(double-conversion SYSTEM PUBLIC ${TICKWISE_SOURCES}/double-conversion)
provide(double-conversion double-conversion)

# The model starts no thread here.
add_library(no_threads INTERFACE)
provide(Threads no_threads)

enable_language(C)
foreach(part PCRE2_8 PCRE2GREP TESTS)
  set(PCRE2_BUILD_${part} OFF CACHE BOOL "")
endforeach()
set(PCRE2_SHOW_REPORT OFF CACHE BOOL "")
set(PCRE2_BUILD_PCRE2_16 ON CACHE BOOL "")
add_subdirectory(${TICKWISE_SOURCES}/pcre2 pcre2 EXCLUDE_FROM_ALL SYSTEM)
target_compile_options(pcre2-16-static PRIVATE -O2 -w)
set(PCRE2_16_LIBRARY pcre2-16-static)
