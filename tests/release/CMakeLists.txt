pixtally_add_suites(ReleaseTests pixtally_exchange)
target_compile_definitions(ReleaseTests PRIVATE BUILT_PROGRAM="$<TARGET_FILE:pixtally>")
add_dependencies(ReleaseTests pixtally)
