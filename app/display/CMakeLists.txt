pixtally_add_library(pixtally_display .)
set_target_properties(pixtally_display PROPERTIES AUTOMOC ON)
target_link_libraries(pixtally_display PUBLIC pixtally_chart pixtally_jobs Qt6::Gui)
