# What the two programs' command lines share. It is no part of the installed kit.
add_module(programs command_line PUBLIC benday::scene PRIVATE benday::app CLI11::CLI11)

set(version_file ${CMAKE_CURRENT_BINARY_DIR}/version.cpp)
add_custom_target(write_version BYPRODUCTS ${version_file} VERBATIM
    COMMAND ${CMAKE_COMMAND} -DSOURCE=${PROJECT_SOURCE_DIR} -DVERSION=${PROJECT_VERSION}
        -DFILE=${version_file} -P ${PROJECT_SOURCE_DIR}/cmake/write-version.cmake)
target_sources(programs_command_line PRIVATE ${version_file})
