pixtally_add_suites(CliTests pixtally_cli pixtally_decode_fixtures Qt6::Gui)
target_compile_definitions(CliTests PRIVATE PROGRAM_DIR="$<TARGET_FILE_DIR:pixtally>")
add_dependencies(CliTests pixtally)
