find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)
include(GoogleTest)

# The time of a test goes on the code that it calls, and that of its compile on its own.
add_compile_options($<$<CONFIG:Release>:-O1>)

set(cache_folder ${PROJECT_BINARY_DIR}/test-cache)

add_library(test_support STATIC support/support.cpp)
target_include_directories(test_support PUBLIC .)
target_link_libraries(test_support PUBLIC benday::core GTest::gmock GTest::gtest_main rapidcheck)
set_source_files_properties(support/support.cpp PROPERTIES
    COMPILE_DEFINITIONS "PROJECT_FOLDER=\"${PROJECT_SOURCE_DIR}\";CACHE_FOLDER=\"${cache_folder}\"")
add_library(leak_settings OBJECT support/leak_settings.cpp)

# Registers the built-in jobs in a program that has no `main` of the game's.
add_library(with_jobs OBJECT support/with_jobs.cpp)
target_link_libraries(with_jobs PUBLIC oddjobs::jobs)

# Tests that spend most of their time starting up share a process, and are one test to ctest.
# Further arguments are for their environment. tools/lint compiles the shaders that they leave.
function(add_test_group name folder filter)
    add_test(NAME ${name} COMMAND ${folder}_tests --gtest_filter=${filter})
    set_tests_properties(${name} PROPERTIES
        ENVIRONMENT "RC_PARAMS=seed=1;BENDAY_SHADER_DUMP=${PROJECT_BINARY_DIR}/shader-variants;${ARGN}"
        ENVIRONMENT_MODIFICATION SDL_AUDIODRIVER=set:dummy)
    set(grouped_tests ${filter}:${grouped_tests} PARENT_SCOPE)
endfunction()

add_test_group(Gallery game "Gallery.*:Exhibit.Switches*")
add_test_group(Frames game "Frames.*")
add_test_group(EachJob workshop "Workshop/EachJob.*")
add_test_group(AtHome game "AtHome.*")
# It comes first, since it leaves every bake in the cache for the tests that follow.
set_tests_properties(Gallery PROPERTIES COST 1000)

# The picture tests run on each kind of driver, which Mesa's own settings make it pass for.
set(pictures "Everywhere/*:Shown/*:BuiltIn/Looks.*:Picture.*:ModelPicture.*:Sprites.*:OwnPicture.*")
set(as_es MESA_GL_VERSION_OVERRIDE=2.1 MESA_GLES_VERSION_OVERRIDE=3.0)
set(as_card force_gl_renderer=Card)
add_test_group(Effects kit ${pictures})
add_test_group(Effects.OnACard kit ${pictures} ${as_card})
add_test_group(Effects.OnEs kit ${pictures} ${as_es})
add_test_group(Effects.OnEsAndACard kit ${pictures} ${as_es} ${as_card})
add_test_group(Frames.OnEsAndACard game "Frames.*" ${as_es} ${as_card})
# Their pictures are tiny, so optimising a shader takes longer than running it.
set_property(TEST Effects Effects.OnACard Effects.OnEs Effects.OnEsAndACard Frames Frames.OnEsAndACard
    APPEND PROPERTY ENVIRONMENT GALLIVM_PERF=nopt)

# Makes one program of the tests in a folder.
function(add_tests folder)
    file(GLOB sources CONFIGURE_DEPENDS ${folder}/*_test.cpp)
    add_executable(${folder}_tests ${sources})
    batch_sources(${folder}_tests ${sources})
    target_link_libraries(${folder}_tests PRIVATE test_support leak_settings ${ARGN})
    # Properties are tried on the same cases in every run, and no test plays aloud.
    gtest_discover_tests(${folder}_tests DISCOVERY_MODE PRE_TEST TEST_FILTER -${grouped_tests}
        PROPERTIES ENVIRONMENT RC_PARAMS=seed=1 ENVIRONMENT_MODIFICATION SDL_AUDIODRIVER=set:dummy)
endfunction()

add_tests(kit benday::app benday::bake benday::crowd benday::paint benday::physics benday::platform benday::render benday::roads
    benday::sound benday::ui PkgConfig::epoxy assimp::assimp nlohmann_json::nlohmann_json
    meshoptimizer::meshoptimizer PkgConfig::draco PkgConfig::webp SDL2::SDL2)
add_tests(bin_day benday::sound oddjobs::bin_day)
add_tests(sundae_drive oddjobs::sundae_drive benday::sound)
add_tests(bag_drop benday::sound benday::ui oddjobs::bag_drop)
add_tests(dust_up benday::platform benday::render benday::sound oddjobs::dust_up)
add_tests(wobble_league benday::sound oddjobs::wobble_league)
add_tests(game with_jobs nlohmann_json::nlohmann_json SDL2::SDL2)
add_tests(workshop with_jobs nlohmann_json::nlohmann_json SDL2::SDL2)
add_tests(tool benday::platform benday::scene nlohmann_json::nlohmann_json)
add_tests(fuzz fuzzed_readers with_jobs)
add_subdirectory(fuzz)
add_subdirectory(steam)
add_dependencies(kit_tests steam_stand_ins)
add_dependencies(game_tests oddjobs steam_stand_ins)
add_dependencies(workshop_tests oddjobs)
add_dependencies(tool_tests benday)

# A toy job, in a second copy of the game.
add_library(leaf_sweep STATIC sixth_job/leaf_sweep.cpp)
batch_sources(leaf_sweep sixth_job/leaf_sweep.cpp)
target_include_directories(leaf_sweep PUBLIC .)
target_link_libraries(leaf_sweep PUBLIC oddjobs::jobs)
add_executable(oddjobs-with-six-jobs sixth_job/main.cpp)
target_link_libraries(oddjobs-with-six-jobs PRIVATE leaf_sweep)
add_tests(sixth_job leaf_sweep nlohmann_json::nlohmann_json SDL2::SDL2)
add_dependencies(sixth_job_tests oddjobs oddjobs-with-six-jobs)

# The programs that tests start use the same libraries, and need the same settings.
if(CMAKE_CXX_FLAGS MATCHES "-fsanitize=")
    get_directory_property(examples DIRECTORY ${PROJECT_SOURCE_DIR}/examples BUILDSYSTEM_TARGETS)
    foreach(program oddjobs oddjobs-with-six-jobs benday ${examples})
        target_link_libraries(${program} PRIVATE leak_settings)
    endforeach()
endif()

get_property(rules_libraries GLOBAL PROPERTY ODDJOBS_RULES)
list(JOIN rules_libraries "," rules_libraries)
add_executable(rules-alone rules_alone/main.cpp)
target_link_libraries(rules-alone PRIVATE "$<LINK_LIBRARY:WHOLE_ARCHIVE,${rules_libraries}>")
target_link_options(rules-alone PRIVATE LINKER:--no-as-needed)
add_test(NAME Rules.LinkNoImporterPainterOrRenderer COMMAND ldd $<TARGET_FILE:rules-alone>)
set_tests_properties(Rules.LinkNoImporterPainterOrRenderer PROPERTIES
    PASS_REGULAR_EXPRESSION "Bullet"
    FAIL_REGULAR_EXPRESSION "assimp|cairo|draco|epoxy|libglib|pango|rsvg|SDL|webp")

add_test(NAME Kit.TheTutorialBuildsAgainstAnInstalledCopy
    COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/kit/follow-tutorial ${PROJECT_SOURCE_DIR} ${PROJECT_BINARY_DIR})
add_test(NAME Kit.ComponentsNeedOnlyTheirOwnLibraries
    COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/kit/find-components ${PROJECT_BINARY_DIR})
# Their programs link this build's libraries, so they need its sanitizers, but have no leak settings.
set_tests_properties(Kit.TheTutorialBuildsAgainstAnInstalledCopy Kit.ComponentsNeedOnlyTheirOwnLibraries
    PROPERTIES ENVIRONMENT "CXXFLAGS=${CMAKE_CXX_FLAGS};ASAN_OPTIONS=detect_leaks=0")
add_test(NAME Kit.ReleasedProgramsStillCompile
    COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/kit/released-programs ${PROJECT_SOURCE_DIR} ${PROJECT_BINARY_DIR}
        ${CMAKE_CXX_COMPILER})
set_tests_properties(Kit.ReleasedProgramsStillCompile PROPERTIES SKIP_RETURN_CODE 77)
add_test(NAME Game.PlaysFromAnyPrefix
    COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/game/installed-game ${PROJECT_BINARY_DIR})
set_tests_properties(Game.PlaysFromAnyPrefix PROPERTIES DEPENDS Gallery)
add_test(NAME Tool.WhatItWritesIsValidGltf
    COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/tool/valid-gltf ${PROJECT_SOURCE_DIR} ${PROJECT_BINARY_DIR})
add_test(NAME Window.TheViewerFollowsItsFiles
    COMMAND xvfb-run --auto-servernum --server-args "-screen 0 640x360x24"
        ${CMAKE_CURRENT_SOURCE_DIR}/tool/real-viewer $<TARGET_FILE:benday> ${PROJECT_SOURCE_DIR}/examples/data)
set_tests_properties(Window.TheViewerFollowsItsFiles PROPERTIES RESOURCE_LOCK display)

add_test(NAME Window.KeysPlayInARealWindow
    COMMAND xvfb-run --auto-servernum --server-args "-screen 0 640x360x24"
        ${CMAKE_CURRENT_SOURCE_DIR}/game/real-window $<TARGET_FILE:oddjobs>)
set_tests_properties(Window.KeysPlayInARealWindow PROPERTIES
    RESOURCE_LOCK display ENVIRONMENT SDL_AUDIODRIVER=dummy)

add_test(NAME Window.AHangUpIsRecordedAndAFatalErrorShown
    COMMAND xvfb-run --auto-servernum --server-args "-screen 0 640x360x24"
        ${CMAKE_CURRENT_SOURCE_DIR}/game/real-endings $<TARGET_FILE:oddjobs>)
set_tests_properties(Window.AHangUpIsRecordedAndAFatalErrorShown PROPERTIES
    RESOURCE_LOCK display ENVIRONMENT SDL_AUDIODRIVER=dummy)
