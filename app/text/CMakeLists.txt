pixtally_add_library(pixtally_text .)
target_link_libraries(pixtally_text PUBLIC pixtally_settings Qt6::Core)

qt_add_lrelease(pixtally_text QM_FILES_OUTPUT_VARIABLE qm_files OPTIONS -silent
    TS_FILES ${PROJECT_SOURCE_DIR}/translations/pixtally_de.ts ${PROJECT_SOURCE_DIR}/translations/pixtally_zh_CN.ts)
qt_add_resources(pixtally_text translations PREFIX /i18n BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${qm_files})
