# Writes the table of JavaScript that runs inside the model: our own, from library/, and the modules
# that only their source defines, read out of the Node that is on the PATH.
set(library_folder ${CMAKE_CURRENT_LIST_DIR}/library)
set(library_rows "")
file(GLOB own_library CONFIGURE_DEPENDS ${library_folder}/*.js)
foreach(file IN LISTS own_library)
  cmake_path(GET file STEM name)
  file(READ ${file} text)
  string(APPEND library_rows "{\"tickwise:${name}\", R\"source(${text})source\"},\n")
endforeach()

find_program(NODE_EXECUTABLE node)
if(NODE_EXECUTABLE)
  execute_process(COMMAND ${NODE_EXECUTABLE} --no-warnings ${library_folder}/extract.cjs
                  OUTPUT_VARIABLE node_rows COMMAND_ERROR_IS_FATAL ANY)
  string(APPEND library_rows "${node_rows}")
endif()
if(NOT node_rows)
  message(WARNING "Node 26 is not on the PATH, so the model will call streams unsupported")
endif()

set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${own_library} ${library_folder}/extract.cjs)
set(library_table ${CMAKE_CURRENT_BINARY_DIR}/generated/library_sources.inc)
file(WRITE ${library_table}.new "${library_rows}")
file(COPY_FILE ${library_table}.new ${library_table} ONLY_IF_DIFFERENT)
set_property(SOURCE ${CMAKE_CURRENT_LIST_DIR}/library_sources.cpp
             PROPERTY INCLUDE_DIRECTORIES ${CMAKE_CURRENT_BINARY_DIR}/generated)
