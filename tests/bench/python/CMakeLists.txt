foreach(part python cluster)
    add_custom_target(run-bench-${part}
        COMMAND ${CMAKE_COMMAND} -E env PYTHONPATH=${PROJECT_BINARY_DIR}/python
            $<TARGET_FILE:Python3::Interpreter> ${CMAKE_CURRENT_SOURCE_DIR}/bench_${part}.py
        USES_TERMINAL)
    add_dependencies(run-bench-${part} python)
endforeach()
