add_library(pixtally_report STATIC
    Batch.cpp Cells.cpp Figures.cpp Folder.cpp ReadAhead.cpp RegionMasks.cpp Report.cpp)
target_link_libraries(pixtally_report PUBLIC pixtally_exchange)
target_precompile_headers(pixtally_report PRIVATE <QJsonArray> <QJsonObject>)
