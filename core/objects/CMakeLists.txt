pixtally_add_library(pixtally_objects .)
target_link_libraries(pixtally_objects PUBLIC pixtally_labels pixtally_regions pixtally_report)
target_compile_definitions(pixtally_objects PRIVATE QT_NO_KEYWORDS) # The engine has a use for the word "slots".
