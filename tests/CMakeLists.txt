if(NOT PIXTALLY_ENGINE_ONLY)
    find_package(Qt6 REQUIRED COMPONENTS Test)
    add_library(pixtally_suite_main STATIC Suite.cpp)
    target_link_libraries(pixtally_suite_main PUBLIC Qt6::Test)
    target_include_directories(pixtally_suite_main PUBLIC ${PROJECT_SOURCE_DIR})
    target_compile_definitions(pixtally_suite_main PUBLIC SOURCE_DIR="${PROJECT_SOURCE_DIR}")
endif()

# pixtally_add_suites(program library...): one program for this folder's Test*.cpp, and a CTest test for each of them.
function(pixtally_add_suites program)
    file(GLOB sources CONFIGURE_DEPENDS Test*.cpp)
    add_executable(${program} ${sources})
    set_target_properties(${program} PROPERTIES
        AUTOMOC ON UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0 RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)
    target_link_libraries(${program} PRIVATE pixtally_suite_main ${ARGN})
    # Test bodies are long and run once: optimising them costs more than it saves.
    target_compile_options(${program} PRIVATE $<$<CXX_COMPILER_ID:GNU,Clang>:-O0>)
    foreach(source IN LISTS sources)
        cmake_path(GET source STEM suite)
        add_test(NAME ${suite} COMMAND ${program} ${suite})
        set_tests_properties(${suite} PROPERTIES
            LABELS ${program} TIMEOUT 900 ENVIRONMENT "QT_QPA_PLATFORM=offscreen;LC_ALL=C.UTF-8;LANGUAGE=")
    endforeach()
endfunction()

add_subdirectory(engine)
if(NOT PIXTALLY_ENGINE_ONLY)
    add_subdirectory(mask)
    add_subdirectory(decode)
    add_subdirectory(exchange)
    add_subdirectory(cli)
    add_subdirectory(release)
    add_subdirectory(window)

    set(folders image mask formula stats compute threads labels fitting io/decode io/settings io/exchange regions
        io/report operands objects profiles jobs)
    list(TRANSFORM folders PREPEND core/)
    list(TRANSFORM PIXTALLY_APP_FOLDERS PREPEND app/)
    string(JOIN , folders ${folders} ${PIXTALLY_APP_FOLDERS})
    add_test(NAME IncludesPointOneWay COMMAND ${CMAKE_COMMAND} -DROOT=${PROJECT_SOURCE_DIR} -DFOLDERS=${folders}
        -P ${CMAKE_CURRENT_SOURCE_DIR}/IncludesPointOneWay.cmake)
endif()
if(PIXTALLY_BENCH)
    add_subdirectory(bench)
endif()
if(PIXTALLY_FUZZ)
    add_subdirectory(fuzz)
endif()
