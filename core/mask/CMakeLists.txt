pixtally_add_library(pixtally_mask .)
target_link_libraries(pixtally_mask PUBLIC pixtally_image)
