add_compile_definitions(SOURCE_DIR="${PROJECT_SOURCE_DIR}" PROGRAM_DIR="$<TARGET_FILE_DIR:pixtally>")

foreach(suite TestBatch TestCommands TestFailures TestManual)
    pixtally_add_test(${suite} LIBRARIES pixtally_cli)
    add_dependencies(${suite} pixtally)
endforeach()
