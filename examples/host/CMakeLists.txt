cmake_minimum_required(VERSION 3.25)
project(TroupeExampleHost LANGUAGES C)

find_package(Troupe 1 REQUIRED)

add_executable(host host.c)
target_link_libraries(host PRIVATE Troupe::troupe m)
