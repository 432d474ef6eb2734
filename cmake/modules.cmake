add_custom_target(benday_modules)

# Makes the current folder the library `FAMILY::NAME`. PUBLIC and PRIVATE list what it links, and
# modules link only downward.
function(add_module family name)
    cmake_parse_arguments(PARSE_ARGV 2 module "" "" "PUBLIC;PRIVATE")
    set(target ${family}_${name})
    add_library(${target} STATIC)
    add_batched_sources(${target})
    add_library(${family}::${name} ALIAS ${target})
    target_include_directories(${target} PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/src>)
    target_link_libraries(${target} PUBLIC ${module_PUBLIC} PRIVATE ${module_PRIVATE})
    if(family STREQUAL "benday")
        add_dependencies(benday_modules ${target})
        set_target_properties(${target} PROPERTIES EXPORT_NAME ${name})
        install(TARGETS ${target} EXPORT ${target}
            ARCHIVE COMPONENT kit
            INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
    endif()
endfunction()

# Compiles a folder's files into a module, as a function that gives their texts by name, so that a
# program built on the kit needs no files of ours.
function(embed_texts target function folder)
    file(GLOB files CONFIGURE_DEPENDS ${folder}/*)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${files})
    set(entries "")
    foreach(file IN LISTS files)
        cmake_path(GET file FILENAME name)
        file(READ ${file} text)
        string(APPEND entries "        {\"${name}\", R\"embedded(${text})embedded\"},\n")
    endforeach()
    configure_file(${PROJECT_SOURCE_DIR}/cmake/embedded_texts.cpp.in ${function}.cpp @ONLY)
    target_sources(${target} PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/${function}.cpp)
endfunction()
