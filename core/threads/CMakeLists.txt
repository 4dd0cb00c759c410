pixtally_add_library(pixtally_threads .)
target_include_directories(pixtally_threads PUBLIC ${PROJECT_SOURCE_DIR})
target_link_libraries(pixtally_threads PUBLIC Threads::Threads PRIVATE Qt6::Core)
