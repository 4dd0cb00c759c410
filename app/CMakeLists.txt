add_subdirectory(text)
add_subdirectory(chart)
add_subdirectory(cli)

pixtally_add_library(pixtally_window canvas display document files menus panels tools widgets window worker)
set_target_properties(pixtally_window PROPERTIES AUTOMOC ON)
target_link_libraries(pixtally_window
    PUBLIC pixtally_chart pixtally_cli pixtally_report pixtally_text Qt6::Widgets
    PRIVATE Qt6::Svg)
qt_add_resources(pixtally_window icons PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources
    FILES ${PROJECT_SOURCE_DIR}/resources/icons.svg ${PROJECT_SOURCE_DIR}/resources/pixtally.svg)

add_executable(pixtally main.cpp)
target_link_libraries(pixtally PRIVATE pixtally_cli pixtally_window)
