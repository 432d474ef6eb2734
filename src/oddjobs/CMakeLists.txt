add_subdirectory(profile)
add_subdirectory(art)
add_subdirectory(module)
add_subdirectory(career)
add_subdirectory(screens)
add_subdirectory(book)
add_subdirectory(app)
add_subdirectory(film)
add_subdirectory(cli)
add_subdirectory(jobs)

add_executable(oddjobs main.cpp)
target_link_libraries(oddjobs PRIVATE oddjobs::jobs)

# The program looks for its data in ../share/oddjobs, beside its own folder.
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/share)
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/data ${PROJECT_BINARY_DIR}/share/oddjobs SYMBOLIC)
