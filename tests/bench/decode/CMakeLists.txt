find_package(benchmark REQUIRED)

add_executable(bench-decode BenchDecode.cpp)
target_link_libraries(bench-decode PRIVATE pixtally_decode pixtally_codecs benchmark::benchmark)
add_executable(bench-stacks BenchStacks.cpp)
target_link_libraries(bench-stacks PRIVATE pixtally_decode_fixtures)
add_custom_target(run-bench-decode COMMAND bench-decode COMMAND bench-stacks USES_TERMINAL)
