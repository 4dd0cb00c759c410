add_library(pixtally_mask STATIC BitGrid.cpp Mask.cpp Morphology.cpp Shape.cpp)
target_link_libraries(pixtally_mask PUBLIC pixtally_image)
