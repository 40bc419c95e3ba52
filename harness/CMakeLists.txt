# A sanitized module cannot be loaded into an ordinary Python.
if(TICKWISE_SANITIZE)
  return()
endif()

find_package(Python 3.12 REQUIRED
  COMPONENTS Interpreter Development.Module ${SKBUILD_SABI_COMPONENT})
execute_process(COMMAND ${Python_EXECUTABLE} -m nanobind --cmake_dir
  OUTPUT_VARIABLE nanobind_ROOT OUTPUT_STRIP_TRAILING_WHITESPACE)
find_package(nanobind CONFIG REQUIRED)

file(GLOB binding_sources CONFIGURE_DEPENDS bindings/*.cpp)
# This takes effect only in a wheel, which then fits each Python from 3.12 on.
nanobind_add_module(_native STABLE_ABI NB_SUPPRESS_WARNINGS ${binding_sources})
target_compile_definitions(_native PRIVATE TICKWISE_VERSION="${PROJECT_VERSION}")
target_link_libraries(_native PRIVATE tickwise_fuzz)

# All that the commands need, and no test. tickwise/parts.py says where each part is.
add_custom_target(product)
foreach(part oracle fuzz harness)
  get_directory_property(targets DIRECTORY ${PROJECT_SOURCE_DIR}/${part} BUILDSYSTEM_TARGETS)
  list(FILTER targets EXCLUDE REGEX "test|profiled|^product$")
  add_dependencies(product ${targets})
endforeach()
