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
install(FILES packaging/linux/oddjobs.game.OddJobs.desktop
    DESTINATION ${CMAKE_INSTALL_DATADIR}/applications COMPONENT game)
install(FILES packaging/linux/oddjobs.game.OddJobs.metainfo.xml
    DESTINATION ${CMAKE_INSTALL_DATADIR}/metainfo COMPONENT game)
install(FILES data/icons/oddjobs.svg
    DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps COMPONENT game)

function(install_documents component package program section)
    set(page ${PROJECT_SOURCE_DIR}/packaging/linux/${program}.${section})
    set(packed ${PROJECT_BINARY_DIR}/${program}.${section}.gz)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${page})
    file(ARCHIVE_CREATE OUTPUT ${packed} PATHS ${page}
        FORMAT raw COMPRESSION GZip COMPRESSION_LEVEL 9)
    install(FILES ${packed} DESTINATION ${CMAKE_INSTALL_MANDIR}/man${section} COMPONENT ${component})
    install(FILES LICENSE RENAME copyright
        DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/${package} COMPONENT ${component})
endfunction()

install_documents(game oddjobs oddjobs 6)
install_documents(kit libbenday-dev benday 1)
