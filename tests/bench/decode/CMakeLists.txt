find_package(benchmark REQUIRED)

add_executable(bench-decode BenchDecode.cpp)
target_link_libraries(bench-decode PRIVATE pixtally_decode pixtally_codecs benchmark::benchmark)
add_custom_target(run-bench-decode COMMAND bench-decode USES_TERMINAL)
