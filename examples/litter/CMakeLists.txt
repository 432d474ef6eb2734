cmake_minimum_required(VERSION 3.25)
project(Litter LANGUAGES CXX)

find_package(benday REQUIRED)
add_executable(litter main.cpp view.cpp yard.cpp)
target_link_libraries(litter PRIVATE benday::app)
