add_executable(oddjobs)
add_batched_sources(oddjobs)
target_link_libraries(oddjobs PRIVATE oddjobs::book oddjobs::film programs::command_line CLI11::CLI11)

# The program looks for its data in ../share/oddjobs, beside its own folder.
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/share)
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/data ${PROJECT_BINARY_DIR}/share/oddjobs SYMBOLIC)
