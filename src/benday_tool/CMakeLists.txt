file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(benday ${sources})
target_link_libraries(benday PRIVATE benday::bake benday::platform benday::render
    programs::command_line CLI11::CLI11 PkgConfig::imgui SDL2::SDL2)
