find_package(TIFF REQUIRED)
add_executable(bench-window BenchWindow.cpp SceneFile.cpp)
target_link_libraries(bench-window PRIVATE pixtally_rig TIFF::TIFF)
add_custom_target(run-bench-window
    COMMAND xvfb-run --auto-servernum "--server-args=-screen 0 1920x1080x24" $<TARGET_FILE:bench-window>
    USES_TERMINAL VERBATIM)
