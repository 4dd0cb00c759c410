# The only part that knows Qt Charts.
pixtally_add_library(pixtally_chart .)
set_target_properties(pixtally_chart PROPERTIES AUTOMOC ON)
target_link_libraries(pixtally_chart PUBLIC pixtally_report pixtally_stats pixtally_text Qt6::Charts PRIVATE Qt6::Svg)
