add_library(pixtally_text STATIC ErrorText.cpp Language.cpp NumberText.cpp)
target_link_libraries(pixtally_text PUBLIC pixtally_image Qt6::Core)
