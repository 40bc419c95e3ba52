# Installs the model for `find_package(tickwise)`. examples/cmake uses it.
include(CMakePackageConfigHelpers)
set(headers ${CMAKE_INSTALL_INCLUDEDIR}/tickwise)
set(package ${CMAKE_INSTALL_LIBDIR}/cmake/tickwise)

set_target_properties(tickwise_model PROPERTIES EXPORT_NAME model)
set_target_properties(tickwise_contract PROPERTIES EXPORT_NAME contract)
install(TARGETS tickwise_model tickwise_contract EXPORT tickwise-targets
  INCLUDES DESTINATION ${headers})
install(DIRECTORY model DESTINATION ${headers} FILES_MATCHING PATTERN *.h
  PATTERN tests EXCLUDE)
install(EXPORT tickwise-targets NAMESPACE tickwise:: DESTINATION ${package})

set(version_file ${PROJECT_BINARY_DIR}/tickwise-config-version.cmake)
write_basic_package_version_file(${version_file} COMPATIBILITY SameMinorVersion)
install(FILES packaging/tickwise-config.cmake ${version_file} DESTINATION ${package})
