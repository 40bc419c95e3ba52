file(GLOB_RECURSE fuzz_sources CONFIGURE_DEPENDS *.cpp)
list(FILTER fuzz_sources EXCLUDE REGEX "/fuzz/(cli|tests|benchmarks)/[^/]*$")
add_library(tickwise_fuzz STATIC ${fuzz_sources})
target_link_libraries(tickwise_fuzz PUBLIC tickwise_model tickwise_oracle PRIVATE fmt::fmt)
