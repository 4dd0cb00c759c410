# The system's interpreter comes first, as the distribution's OpenCV is installed for it.
find_program(PIXTALLY_BENCH_PYTHON python3 HINTS /usr/bin DOC "A Python that has OpenCV")
add_custom_target(run-bench-batch
    COMMAND ${PIXTALLY_BENCH_PYTHON} ${CMAKE_CURRENT_SOURCE_DIR}/bench_batch.py $<TARGET_FILE:pixtally>
    USES_TERMINAL)
