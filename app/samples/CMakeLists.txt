pixtally_add_library(pixtally_samples .)
target_link_libraries(pixtally_samples PUBLIC Qt6::Gui PRIVATE pixtally_exchange)
