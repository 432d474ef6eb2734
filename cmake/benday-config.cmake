# find_package(benday) gives one target for each module, such as benday::render.
include(${CMAKE_CURRENT_LIST_DIR}/libraries.cmake)
include(${CMAKE_CURRENT_LIST_DIR}/benday-targets.cmake)
