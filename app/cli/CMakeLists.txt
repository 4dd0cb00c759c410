pixtally_add_library(pixtally_cli .)
target_link_libraries(pixtally_cli PUBLIC pixtally_jobs
    PRIVATE pixtally_chart pixtally_illustration pixtally_samples pixtally_text pixtally_threads Qt6::Widgets)
pixtally_optimise_lightly(pixtally_cli)
