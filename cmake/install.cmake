# `cmake --install` has two components: "kit", for find_package(benday), and "game".
include(CMakePackageConfigHelpers)
set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/benday)

install(DIRECTORY src/benday TYPE INCLUDE COMPONENT kit
    FILES_MATCHING PATTERN "*.hpp" REGEX "/(internal|looks|shaders)$" EXCLUDE)
install(DIRECTORY src/benday/scene/looks src/benday/render/shaders
    DESTINATION ${CMAKE_INSTALL_DATADIR}/benday COMPONENT kit)
install(EXPORT benday NAMESPACE benday:: FILE benday-targets.cmake
    DESTINATION ${package_folder} COMPONENT kit)
write_basic_package_version_file(benday-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(FILES cmake/benday-config.cmake cmake/libraries.cmake
    ${PROJECT_BINARY_DIR}/benday-config-version.cmake
    DESTINATION ${package_folder} COMPONENT kit)
install(TARGETS benday COMPONENT kit)

install(TARGETS oddjobs COMPONENT game)
install(DIRECTORY data/ DESTINATION share/oddjobs COMPONENT game)
