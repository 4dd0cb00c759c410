pixtally_add_library(pixtally_cli .)
target_link_libraries(pixtally_cli PUBLIC pixtally_report PRIVATE pixtally_chart pixtally_text Qt6::Widgets)
pixtally_optimise_lightly(pixtally_cli)
