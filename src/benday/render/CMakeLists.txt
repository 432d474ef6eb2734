add_module(benday render PUBLIC benday::scene PRIVATE PkgConfig::epoxy)

# The shaders are compiled into the library, so a program built on the kit needs no files of ours.
file(GLOB shaders CONFIGURE_DEPENDS shaders/*)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${shaders})
set(SHADER_ENTRIES "")
foreach(shader IN LISTS shaders)
    cmake_path(GET shader FILENAME name)
    file(READ ${shader} text)
    string(APPEND SHADER_ENTRIES "        {\"${name}\", R\"glsl(${text})glsl\"},\n")
endforeach()
configure_file(internal/built_in_shaders.cpp.in built_in_shaders.cpp @ONLY)
target_sources(benday_render PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/built_in_shaders.cpp)
