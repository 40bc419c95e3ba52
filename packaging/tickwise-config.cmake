# Gives tickwise::model. It is a static library, so its users link what it does.
include(CMakeFindDependencyMacro)
find_dependency(double-conversion)
find_dependency(fmt)
find_dependency(simdutf)
find_library(TICKWISE_PCRE2_16_LIBRARY pcre2-16)
if(NOT TICKWISE_PCRE2_16_LIBRARY)
  set(tickwise_FOUND FALSE)
  set(tickwise_NOT_FOUND_MESSAGE "tickwise needs the library pcre2-16")
  return()
endif()

include(${CMAKE_CURRENT_LIST_DIR}/tickwise-targets.cmake)
target_link_libraries(tickwise::model INTERFACE ${TICKWISE_PCRE2_16_LIBRARY})
