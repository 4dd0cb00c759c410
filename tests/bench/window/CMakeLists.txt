find_package(TIFF REQUIRED)
add_library(pixtally_driving STATIC Driving.cpp)
target_link_libraries(pixtally_driving PUBLIC pixtally_rig)

add_executable(bench-window BenchWindow.cpp SceneFile.cpp)
target_link_libraries(bench-window PRIVATE pixtally_driving TIFF::TIFF)

add_executable(bench-large BenchLarge.cpp)
target_link_libraries(bench-large PRIVATE pixtally_driving pixtally_decode_fixtures)
add_dependencies(bench-large pixtally)

add_executable(bench-formulas BenchFormulas.cpp SceneFile.cpp)
target_link_libraries(bench-formulas PRIVATE pixtally_driving TIFF::TIFF)
add_dependencies(bench-formulas pixtally)

add_executable(bench-objects BenchObjects.cpp)
target_link_libraries(bench-objects PRIVATE pixtally_driving)
target_compile_definitions(bench-objects PRIVATE BENCH_DIR="${CMAKE_CURRENT_SOURCE_DIR}")
add_dependencies(bench-objects pixtally)

add_executable(bench-profiles BenchProfiles.cpp SceneFile.cpp)
target_link_libraries(bench-profiles PRIVATE pixtally_driving TIFF::TIFF)

add_executable(bench-experiment BenchExperiment.cpp SceneFile.cpp)
target_link_libraries(bench-experiment PRIVATE pixtally_driving TIFF::TIFF)

foreach(name window large formulas objects profiles experiment)
    add_custom_target(run-bench-${name}
        COMMAND xvfb-run --auto-servernum "--server-args=-screen 0 1920x1080x24" $<TARGET_FILE:bench-${name}>
        USES_TERMINAL VERBATIM)
endforeach()
