# For pip: takes the libraries and the compiler from the environment of the Python that builds.
cmake_path(GET Python_EXECUTABLE PARENT_PATH python_bin)
cmake_path(GET python_bin PARENT_PATH python_prefix)
list(APPEND CMAKE_PREFIX_PATH ${python_prefix})

# Only Clang has libFuzzer, which guides the search.
find_program(clang clang++ PATHS ${python_bin} NO_DEFAULT_PATH NO_CACHE)
if(clang AND NOT DEFINED ENV{CXX})
  set(ENV{CXX} ${clang})
endif()
