pixtally_add_library(pixtally_profiles .)
target_link_libraries(pixtally_profiles PUBLIC pixtally_objects)
target_compile_definitions(pixtally_profiles PRIVATE QT_NO_KEYWORDS) # The engine has a use for the word "slots".
