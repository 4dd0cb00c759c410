# cmake -DOCLGRIND=... -DCHECK=... -DSHAPE=cpu|gpu -P Oclgrind.cmake
# Oclgrind exits with 0 whatever it finds, so its log has to be empty.
set(log oclgrind-${SHAPE}.log)
file(REMOVE ${log})
execute_process(COMMAND ${OCLGRIND} --data-races --check-api --log ${log} ${CHECK} --brief --shape ${SHAPE}
    RESULT_VARIABLE status OUTPUT_VARIABLE output)
file(READ ${log} findings LIMIT 8000)
if(NOT status EQUAL 0 OR NOT output MATCHES "Oclgrind" OR NOT findings STREQUAL "")
    message(FATAL_ERROR "Exit status ${status}\n${output}\n${findings}")
endif()
