add_subdirectory(text)
add_subdirectory(chart)
add_subdirectory(cli)

add_library(pixtally_window STATIC
    canvas/Canvas.cpp canvas/RegionLabels.cpp canvas/Scene.cpp canvas/Viewport.cpp
    display/ColorMap.cpp display/DisplayChannel.cpp display/OverlayRenderer.cpp display/Picture.cpp
    display/PictureRenderer.cpp display/Pyramid.cpp
    document/Document.cpp document/History.cpp document/RegionEdits.cpp document/RegionList.cpp document/Snapshot.cpp
    document/ViewOptions.cpp
    files/Autosave.cpp files/Exporter.cpp files/ImageLoader.cpp files/Opener.cpp files/Preferences.cpp
    files/ProjectState.cpp files/RegionJobs.cpp files/SampleImage.cpp files/ScratchImages.cpp
    menus/ChartMenu.cpp menus/EditMenu.cpp menus/FileMenu.cpp menus/HelpMenu.cpp menus/MeasureMenu.cpp menus/Menus.cpp
    menus/RegionMenu.cpp menus/ToolMenu.cpp menus/ViewMenu.cpp
    panels/ActivityView.cpp panels/BatchPanel.cpp panels/BinControls.cpp panels/ChannelToggles.cpp
    panels/FigureModel.cpp panels/FigureTable.cpp panels/FigureTitles.cpp panels/FilterPresets.cpp
    panels/FormPanel.cpp panels/FrameBar.cpp panels/HistogramPanel.cpp panels/ImagePanel.cpp panels/PickBar.cpp
    panels/ProcessingNote.cpp panels/ProcessingPanel.cpp panels/ProfilePanel.cpp panels/RegionModel.cpp
    panels/RegionPanel.cpp panels/ShapeFields.cpp panels/StackProfile.cpp panels/StartPage.cpp
    panels/StatisticsPanel.cpp panels/StatusBar.cpp panels/ToolOptions.cpp panels/WeightsDialog.cpp
    tools/BrushTool.cpp tools/DrawTool.cpp tools/SelectTool.cpp tools/ShapeHandles.cpp tools/Tool.cpp
    tools/ToolBox.cpp tools/WandTool.cpp
    widgets/Actions.cpp widgets/Banner.cpp widgets/Icons.cpp widgets/NumberField.cpp widgets/RangeFields.cpp
    widgets/TextLine.cpp widgets/Theme.cpp
    window/Docks.cpp window/FileDialogs.cpp window/HelpDialogs.cpp window/KeyRouting.cpp window/Launch.cpp
    window/MainWindow.cpp window/MimeInput.cpp window/Prompts.cpp window/RecoveryOffer.cpp window/Workspace.cpp
    worker/DeviceChoice.cpp worker/EngineThread.cpp worker/FilterPreview.cpp worker/Highlighter.cpp
    worker/Measurer.cpp worker/SeriesRun.cpp worker/Tasks.cpp worker/Warnings.cpp)
set_target_properties(pixtally_window PROPERTIES AUTOMOC ON)
target_link_libraries(pixtally_window
    PUBLIC pixtally_chart pixtally_cli pixtally_report pixtally_text Qt6::Widgets
    PRIVATE Qt6::Svg)
target_precompile_headers(pixtally_window PRIVATE
    <QApplication> <QBoxLayout> <QJsonObject> <QLabel> <QLineEdit> <QMainWindow> <QMenu> <QMouseEvent> <QPainter>
    <QSettings> <QThreadPool> <QTimer> <QToolButton> <condition_variable> <deque> <span> <thread>)
# Only the loops over pixels gain from full optimisation; the rest builds in half the time without it.
get_target_property(cold_sources pixtally_window SOURCES)
list(FILTER cold_sources EXCLUDE REGEX "^(display|canvas)/|SampleImage")
set_source_files_properties(${cold_sources} PROPERTIES COMPILE_OPTIONS
    $<$<AND:$<CONFIG:Release>,$<CXX_COMPILER_ID:GNU>>:-O1>)
qt_add_resources(pixtally_window icons PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources
    FILES ${PROJECT_SOURCE_DIR}/resources/icons.svg ${PROJECT_SOURCE_DIR}/resources/pixtally.svg)

add_executable(pixtally main.cpp)
target_link_libraries(pixtally PRIVATE pixtally_cli pixtally_window)
