# The only part that knows Qt Charts.
add_library(pixtally_chart STATIC
    BarCanvas.cpp ChartFile.cpp Colors.cpp HistogramData.cpp HistogramPlot.cpp HistogramView.cpp Plot.cpp
    PlotView.cpp ProfilePlot.cpp ProfileView.cpp Scale.cpp)
set_target_properties(pixtally_chart PROPERTIES AUTOMOC ON)
target_link_libraries(pixtally_chart PUBLIC pixtally_exchange pixtally_stats pixtally_text Qt6::Charts PRIVATE Qt6::Svg)
