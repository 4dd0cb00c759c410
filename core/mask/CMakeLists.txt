add_library(pixtally_mask STATIC Mask.cpp Shape.cpp)
target_link_libraries(pixtally_mask PUBLIC pixtally_image)
