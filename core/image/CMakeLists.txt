pixtally_add_library(pixtally_image .)
target_include_directories(pixtally_image PUBLIC ${PROJECT_SOURCE_DIR})
target_compile_definitions(pixtally_image PUBLIC PIXTALLY_VERSION="${PROJECT_VERSION}")
target_link_libraries(pixtally_image PUBLIC Threads::Threads)
