cmake_minimum_required(VERSION 3.25)
project(Pixtally VERSION 1.0.0 DESCRIPTION "Live, exact image statistics" LANGUAGES C CXX)

option(PIXTALLY_ENGINE_ONLY "Build only the engine, its check and its benchmark; needs no Qt" OFF)
option(PIXTALLY_TESTS "Build the tests" ON)
option(PIXTALLY_BENCH "Build the benchmarks" OFF)
option(PIXTALLY_FUZZ "Build the fuzzers; needs Clang" OFF)
option(PIXTALLY_WERROR "Treat compiler warnings as errors" OFF)
set(PIXTALLY_SANITIZE "" CACHE STRING "Sanitizers, as for -fsanitize=")

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_AUTOGEN_ORIGIN_DEPENDS OFF) # moc need not wait for the libraries that a target links.
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

find_program(CCACHE_PROGRAM ccache)
if(CCACHE_PROGRAM AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
    # With relative paths, checkouts in different folders share their objects.
    set(CMAKE_CXX_COMPILER_LAUNCHER ${CMAKE_COMMAND} -E env CCACHE_BASEDIR=${PROJECT_SOURCE_DIR} CCACHE_NOHASHDIR=1
        ${CCACHE_PROGRAM})
endif()
find_program(MOLD_PROGRAM mold)
if(MOLD_PROGRAM)
    add_link_options(-fuse-ld=mold)
endif()

# pixtally_add_folders(target folder...): gives the target the sources and headers directly in those folders.
# Each folder compiles as one unit, so that Qt's headers are read once for it. Names in its files' unnamed namespaces
# must therefore differ.
function(pixtally_add_folders target)
    foreach(folder IN LISTS ARGN)
        cmake_path(ABSOLUTE_PATH folder NORMALIZE)
        file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.h)
        cmake_path(RELATIVE_PATH folder BASE_DIRECTORY ${PROJECT_SOURCE_DIR} OUTPUT_VARIABLE group)
        string(MAKE_C_IDENTIFIER ${group} group)
        set_source_files_properties(${sources} PROPERTIES UNITY_GROUP ${group})
        target_sources(${target} PRIVATE ${sources})
    endforeach()
    set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
endfunction()

function(pixtally_add_library target)
    add_library(${target} STATIC)
    pixtally_add_folders(${target} ${ARGN})
endfunction()

# For code with no loops over pixels, which builds in half the time without full optimisation.
function(pixtally_optimise_lightly target)
    target_compile_options(${target} PRIVATE $<$<AND:$<CONFIG:Release>,$<CXX_COMPILER_ID:GNU,Clang>>:-O1>)
endfunction()

if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
    # Bin edges and the pixel-centre rule must not depend on whether a compiler fuses multiply and add.
    set(flags -Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers -ffp-contract=off)
    # GCC takes a source file inside a unity unit for a header, where types from unnamed namespaces would be a fault.
    list(APPEND flags $<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)
    if(PIXTALLY_WERROR)
        list(APPEND flags -Werror)
    endif()
    if(PIXTALLY_SANITIZE)
        list(APPEND flags -fsanitize=${PIXTALLY_SANITIZE} -fno-sanitize-recover=all -fno-omit-frame-pointer)
        add_link_options(-fsanitize=${PIXTALLY_SANITIZE})
    endif()
    if(PIXTALLY_FUZZ)
        list(APPEND flags -fsanitize=fuzzer-no-link)
    endif()
    add_compile_options("$<$<COMPILE_LANGUAGE:CXX>:${flags}>")
endif()

find_package(Threads REQUIRED)
if(NOT PIXTALLY_ENGINE_ONLY)
    find_package(Qt6 6.4 REQUIRED COMPONENTS Core Gui Widgets Charts Svg LinguistTools)
    add_compile_definitions(QT_NO_FOREACH)
endif()

enable_testing()
add_subdirectory(kernels)
add_subdirectory(core)
if(NOT PIXTALLY_ENGINE_ONLY)
    add_subdirectory(app)
    add_subdirectory(resources)
    add_subdirectory(translations)
endif()
if(PIXTALLY_TESTS)
    add_subdirectory(tests)
endif()
