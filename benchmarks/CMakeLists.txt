# NAME.cpp is the target NAME_benchmark, which `benchmarks/run NAME` builds.
find_package(nlohmann_json REQUIRED)
file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
foreach(source ${sources})
  cmake_path(GET source STEM name)
  add_executable(${name}_benchmark EXCLUDE_FROM_ALL ${source})
  target_link_libraries(${name}_benchmark
    PRIVATE tickwise_fuzz fmt::fmt nlohmann_json::nlohmann_json)
endforeach()

find_package(benchmark QUIET)
if(benchmark_FOUND)
  target_link_libraries(exploration_benchmark PRIVATE benchmark::benchmark_main)
endif()
