add_library(pixtally_stats STATIC
    BinKeys.cpp BinRules.cpp Bins.cpp Channels.cpp Filter.cpp Keys.cpp Otsu.cpp RankSearch.cpp Summary.cpp Tally.cpp)
target_link_libraries(pixtally_stats PUBLIC pixtally_image)
