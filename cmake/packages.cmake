# CPack makes a Debian package of each component. It finds the shared libraries that the programs
# link, and packages.txt names the rest.
function(read_package_group group result)
    file(STRINGS packages.txt lines REGEX "^${group} ")
    list(TRANSFORM lines REPLACE "^${group} " "")
    list(JOIN lines ", " names)
    set(${result} ${names} PARENT_SCOPE)
endfunction()

set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS packages.txt)
read_package_group(run run_packages)
read_package_group(kit kit_packages)

set(CPACK_GENERATOR DEB)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR}/packages)
set(CPACK_PACKAGE_CONTACT "The Odd Jobs developers")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEB_COMPONENT_INSTALL ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)

set(CPACK_DEBIAN_GAME_PACKAGE_NAME oddjobs)
set(CPACK_DEBIAN_GAME_PACKAGE_SECTION games)
set(CPACK_DEBIAN_GAME_PACKAGE_DEPENDS ${run_packages})
set(CPACK_DEBIAN_GAME_PACKAGE_SUGGESTS ffmpeg)
set(CPACK_DEBIAN_GAME_DESCRIPTION "comic-book couch game for one to four players
Empty the bins, drive an ice-cream truck, sort the luggage, wreck or tidy a
house, and play floppy animal sports. Bots fill any seat, and it needs no
graphics card.")

set(CPACK_DEBIAN_KIT_PACKAGE_NAME libbenday-dev)
set(CPACK_DEBIAN_KIT_PACKAGE_SECTION libdevel)
set(CPACK_DEBIAN_KIT_PACKAGE_DEPENDS "${run_packages}, ${kit_packages}")
set(CPACK_DEBIAN_KIT_PACKAGE_RECOMMENDS "cmake (>= 3.25), g++")
set(CPACK_DEBIAN_KIT_DESCRIPTION "C++20 kit for games in a comic-book look
The headers, static libraries and CMake package of the kit under Odd Jobs, and
the benday command, which draws glTF, FBX and OBJ models in that look.")

include(CPack)
