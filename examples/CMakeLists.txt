# Each example is also a test, which draws a frame of it with no window.
function(add_example name)
    add_executable(example-${name} ${name}.cpp)
    target_link_libraries(example-${name} PRIVATE benday::app ${ARGN})
    target_compile_definitions(example-${name} PRIVATE DATA_FOLDER="${CMAKE_CURRENT_SOURCE_DIR}/data")
    add_test(NAME Example.${name} COMMAND example-${name} --shot ${name}.png)
    set_tests_properties(Example.${name} PROPERTIES ENVIRONMENT SDL_AUDIODRIVER=dummy)
endfunction()

add_example(model)
add_example(coins benday::physics)
add_example(town benday::roads)
add_example(city benday::roads)
add_example(belt benday::physics)
add_example(walker)
add_example(shaders)
add_example(menus)

# The tutorial's game is a project of its own, and tests/kit/follow-tutorial builds it as one.
add_executable(example-litter litter/main.cpp litter/view.cpp litter/yard.cpp)
target_link_libraries(example-litter PRIVATE benday::app)
