# Most of a compile goes on reading headers and on templates that many files use. So the files of a
# folder are compiled together as one unity batch, on top of a precompiled header. Two files in a
# folder therefore cannot use one name for different things, even in unnamed namespaces.
option(ODDJOBS_BATCHES "Compile in unity batches, with a precompiled header" ON)

# In a batch a file sees its neighbours' own names, and counts as a header. tools/lint reads a file
# alone before it complains, and so gives these warnings where they are due.
if(NOT ODDJOBS_BATCHES)
    add_compile_options(-Wshadow)
elseif(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    add_compile_options(-Wshadow=local -Wno-subobject-linkage)
    # By itself, it stops inlining even the smallest functions once a unit has grown large.
    add_compile_options(--param=large-unit-insns=100000)
endif()

if(ODDJOBS_BATCHES)
    file(CONFIGURE OUTPUT common_headers.cpp CONTENT "")
    add_library(common_headers OBJECT ${PROJECT_BINARY_DIR}/common_headers.cpp)
    target_link_libraries(common_headers PRIVATE fmt::fmt glm::glm)
    target_precompile_headers(common_headers PRIVATE ${PROJECT_SOURCE_DIR}/src/precompiled.hpp)
endif()

# Batches a target's sources by folder, where internal/ counts as the folder above it.
function(batch_sources target)
    if(NOT ODDJOBS_BATCHES)
        return()
    endif()
    set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
    target_precompile_headers(${target} REUSE_FROM common_headers)
    foreach(source IN LISTS ARGN)
        cmake_path(GET source PARENT_PATH folder)
        string(REGEX REPLACE "/internal$" "" folder "${folder}")
        cmake_path(GET folder FILENAME name)
        set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${name})
    endforeach()
endfunction()

# Adds the sources in and below the current folder, but for folders that are modules of their own.
function(add_batched_sources target)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
    file(GLOB other_modules RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} */CMakeLists.txt)
    foreach(other IN LISTS other_modules)
        cmake_path(GET other PARENT_PATH folder)
        file(GLOB_RECURSE theirs ${folder}/*.cpp)
        list(REMOVE_ITEM sources ${theirs})
    endforeach()
    target_sources(${target} PRIVATE ${sources})
    batch_sources(${target} ${sources})
endfunction()
