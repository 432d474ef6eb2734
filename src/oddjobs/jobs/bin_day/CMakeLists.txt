add_subdirectory(town)
add_subdirectory(level)
add_subdirectory(rules)
add_subdirectory(bot)
