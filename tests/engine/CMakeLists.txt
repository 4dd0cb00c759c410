add_library(pixtally_reference STATIC Compare.cpp Fixtures.cpp Reference.cpp)
set_target_properties(pixtally_reference PROPERTIES UNITY_BUILD ON)
target_link_libraries(pixtally_reference PUBLIC pixtally_compute)

add_executable(EngineCheck EngineCheck.cpp DerivedChecks.cpp DeviceChecks.cpp FigureChecks.cpp FormulaChecks.cpp
    LimitChecks.cpp MemoryChecks.cpp ScanChecks.cpp)
set_target_properties(EngineCheck PROPERTIES UNITY_BUILD ON RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)
pixtally_optimise_lightly(EngineCheck)
target_link_libraries(EngineCheck PRIVATE pixtally_reference)

find_program(OCLGRIND_PROGRAM oclgrind)
add_test(NAME EngineCheck.cpu COMMAND EngineCheck --device cpu --shape cpu)
# On the best device, which is a GPU where there is one.
add_test(NAME EngineCheck.gpu COMMAND EngineCheck --shape gpu)
foreach(shape cpu gpu)
    add_test(NAME Oclgrind.${shape} COMMAND ${CMAKE_COMMAND} -DOCLGRIND=${OCLGRIND_PROGRAM}
        -DCHECK=$<TARGET_FILE:EngineCheck> -DSHAPE=${shape} -P ${CMAKE_CURRENT_SOURCE_DIR}/Oclgrind.cmake)
    set_tests_properties(EngineCheck.${shape} Oclgrind.${shape} PROPERTIES TIMEOUT 900)
    # Oclgrind is preloaded, which a sanitizer's runtime does not allow.
    if(NOT OCLGRIND_PROGRAM OR PIXTALLY_SANITIZE)
        set_tests_properties(Oclgrind.${shape} PROPERTIES DISABLED ON)
    endif()
endforeach()

if(NOT PIXTALLY_ENGINE_ONLY)
    pixtally_add_suites(EngineTests pixtally_reference pixtally_decode_fixtures)
endif()
