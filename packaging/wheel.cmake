# Puts the compiled parts and the corpus into the wheel, each at the same place under `_parts` as
# it has under the build folder or the checkout. See harness/tickwise/parts.py.
set(parts tickwise/_parts)

if(APPLE)
  set(origin @loader_path)
else()
  set(origin $ORIGIN)
endif()

function(install_part target folder)
  file(RELATIVE_PATH libraries /${folder} /lib)
  set_target_properties(${target} PROPERTIES
    BUILD_RPATH ${python_prefix}/lib INSTALL_RPATH ${origin}/${libraries})
  install(TARGETS ${target} RUNTIME_DEPENDENCY_SET linked DESTINATION ${parts}/${folder})
  if(LINUX)
    # The compiler's libstdc++ is newer than that of the oldest supported system.
    target_link_options(${target} PRIVATE -static-libstdc++ LINKER:--exclude-libs,libstdc++.a)
    # INSTALL_RPATH keeps the path that a conda-forge compiler adds, into its own environment.
    set(installed \${CMAKE_INSTALL_PREFIX}/${parts}/${folder}/$<TARGET_FILE_NAME:${target}>)
    install(CODE "file(RPATH_SET FILE \"${installed}\" NEW_RPATH ${origin}/${libraries})")
  endif()
endfunction()

install(DIRECTORY corpus DESTINATION ${parts})
install_part(_native harness)
if(TICKWISE_RUNTIMES)
  install_part(tickwise_clock oracle/support)
  install_part(tickwise_virtual_clock oracle/support)
  install(DIRECTORY oracle/node/js/ oracle/virtual/js/ oracle/transform/js/
    DESTINATION ${parts}/oracle/support)
  install(DIRECTORY oracle/engines/data/ DESTINATION ${parts}/oracle/support/engines)
  install(DIRECTORY oracle/browser/js/ DESTINATION ${parts}/oracle/support/browser
    USE_SOURCE_PERMISSIONS PATTERN node_modules EXCLUDE)
endif()
foreach(fuzzer tickwise-fuzz tickwise-fuzz-guided)
  if(TARGET ${fuzzer})
    install_part(${fuzzer} fuzz)
  endif()
endforeach()

# The bundled libraries ask little of the system's own C and C++ libraries.
install(RUNTIME_DEPENDENCY_SET linked DESTINATION ${parts}/lib
  PRE_EXCLUDE_REGEXES "^ld-" "^lib(c|dl|gcc_s|m|pthread|rt|stdc\\+\\+)\\.so" "^/usr/lib/")
# A wheel holds no symbolic link, so each library takes the name that it is asked for by.
install(CODE "set(folder \"\${CMAKE_INSTALL_PREFIX}/${parts}/lib\")")
install(CODE [[
  file(GLOB names ${folder}/*)
  foreach(name ${names})
    if(IS_SYMLINK ${name})
      file(REAL_PATH ${name} library)
      file(RENAME ${library} ${name})
    endif()
  endforeach()
]])
