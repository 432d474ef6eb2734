# `cmake --install` has two components: "kit", for find_package(benday), and "game".
include(CMakePackageConfigHelpers)
set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/benday)

install(DIRECTORY src/benday TYPE INCLUDE COMPONENT kit
    FILES_MATCHING PATTERN "*.hpp" REGEX "/(device|internal|looks|passes|shaders)$" EXCLUDE)
install(DIRECTORY src/benday/scene/looks src/benday/render/shaders
    DESTINATION ${CMAKE_INSTALL_DATADIR}/benday COMPONENT kit)

# Exports each module on its own, and writes down which targets add_module() has linked it to.
function(install_module_exports)
    get_target_property(targets benday_modules MANUALLY_ADDED_DEPENDENCIES)
    set(text "set(benday_modules)\n")
    foreach(target IN LISTS targets)
        get_target_property(name ${target} EXPORT_NAME)
        install(EXPORT ${target} NAMESPACE benday:: FILE benday-${name}-targets.cmake
            DESTINATION ${package_folder} COMPONENT kit)
        string(APPEND text "list(APPEND benday_modules ${name})\nset(benday_${name}_links")
        get_target_property(links ${target} LINK_LIBRARIES)
        foreach(link IN LISTS links)
            if(TARGET ${link})
                string(APPEND text " ${link}")
            endif()
        endforeach()
        string(APPEND text ")\n")
    endforeach()
    file(CONFIGURE OUTPUT benday-modules.cmake CONTENT "${text}")
endfunction()

install_module_exports()
write_basic_package_version_file(benday-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(FILES cmake/benday-config.cmake cmake/libraries.cmake
    ${PROJECT_BINARY_DIR}/benday-config-version.cmake ${PROJECT_BINARY_DIR}/benday-modules.cmake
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
