add_library(pixtally_cli STATIC
    Arguments.cpp Cli.cpp CommandText.cpp Commands.cpp Console.cpp Destination.cpp Plan.cpp RegionOptions.cpp
    SettingsOptions.cpp Usage.cpp)
target_link_libraries(pixtally_cli PUBLIC pixtally_report PRIVATE pixtally_chart pixtally_text Qt6::Widgets)
target_precompile_headers(pixtally_cli PRIVATE <QCoreApplication> <QFileInfo> <QSet>)
