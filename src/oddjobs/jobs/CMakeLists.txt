# Every folder here is a job. jobs.cpp lists those that the game has.
file(GLOB job_files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} */CMakeLists.txt)
list(TRANSFORM job_files REPLACE "/.*" "" OUTPUT_VARIABLE jobs)
foreach(job IN LISTS jobs)
    add_subdirectory(${job})
endforeach()

list(TRANSFORM jobs PREPEND oddjobs::)
add_module(oddjobs jobs PUBLIC ${jobs})
