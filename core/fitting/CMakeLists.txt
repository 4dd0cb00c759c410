find_package(GSL 2.5 REQUIRED)

pixtally_add_library(pixtally_fitting .)
target_link_libraries(pixtally_fitting PUBLIC pixtally_stats PRIVATE GSL::gsl)
