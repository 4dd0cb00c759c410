add_executable(bench-decode BenchDecode.cpp)
target_link_libraries(bench-decode PRIVATE pixtally_decode pixtally_codecs)
