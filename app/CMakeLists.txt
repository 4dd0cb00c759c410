# A folder may include only from those before it; a test checks that. The base comes first, then a folder for each
# feature with its panel, its actions and its background work, and last the window that puts them together.
set(without_window text chart display illustration samples cli)
set(base tasks widgets document workspace table shell)
set(features tools canvas picture regions files processing image channels histogram pair objects statistics batch
    plots stack devices)
set(PIXTALLY_APP_FOLDERS ${without_window} python ${base} ${features} window PARENT_SCOPE)

foreach(folder IN LISTS without_window)
    add_subdirectory(${folder})
endforeach()
if(pybind11_FOUND)
    add_subdirectory(python)
endif()

pixtally_add_library(pixtally_window ${base} ${features} window)
pixtally_optimise_lightly(pixtally_window)
set_target_properties(pixtally_window PROPERTIES AUTOMOC ON)
target_link_libraries(pixtally_window
    PUBLIC pixtally_chart pixtally_cli pixtally_illustration pixtally_report pixtally_samples pixtally_text Qt6::Widgets
    PRIVATE Qt6::Svg)
qt_add_resources(pixtally_window icons PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources
    FILES ${PROJECT_SOURCE_DIR}/resources/icons.svg ${PROJECT_SOURCE_DIR}/resources/pixtally.svg)

add_executable(pixtally main.cpp)
target_link_libraries(pixtally PRIVATE pixtally_cli pixtally_window)
