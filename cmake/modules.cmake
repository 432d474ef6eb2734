# Makes the current folder the library `FAMILY::NAME`, from its sources and those in internal/.
# PUBLIC and PRIVATE list what it links. Modules link only downward, which is what keeps windows
# and OpenGL out of rules and bots.
function(add_module family name)
    cmake_parse_arguments(PARSE_ARGV 2 module "" "" "PUBLIC;PRIVATE")
    file(GLOB sources CONFIGURE_DEPENDS *.cpp internal/*.cpp)
    set(target ${family}_${name})
    add_library(${target} STATIC ${sources})
    add_library(${family}::${name} ALIAS ${target})
    target_include_directories(${target} PUBLIC ${PROJECT_SOURCE_DIR}/src)
    target_link_libraries(${target} PUBLIC ${module_PUBLIC} PRIVATE ${module_PRIVATE})
endfunction()
