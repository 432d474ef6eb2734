add_executable(benday)
add_batched_sources(benday)
target_link_libraries(benday PRIVATE benday::app benday::bake
    programs::command_line CLI11::CLI11 PkgConfig::imgui SDL2::SDL2)

# Whatever builds the kit's command leaves all that `cmake --install --component kit` needs.
add_dependencies(benday benday_modules)
