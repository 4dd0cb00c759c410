add_subdirectory(text)
add_subdirectory(chart)
add_subdirectory(cli)

add_executable(pixtally main.cpp)
target_link_libraries(pixtally PRIVATE pixtally_cli)
