file(GLOB oracle_sources CONFIGURE_DEPENDS *.cpp)
add_library(tickwise_oracle STATIC ${oracle_sources})
target_link_libraries(tickwise_oracle PUBLIC tickwise_contract PRIVATE fmt::fmt)
