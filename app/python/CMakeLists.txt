# The package is laid out in build/python as it is installed.
set(package ${PROJECT_BINARY_DIR}/python/pixtally)

Python3_add_library(pixtally_python MODULE WITH_SOABI)
pixtally_add_folders(pixtally_python .)
pixtally_optimise_lightly(pixtally_python)
set_target_properties(pixtally_python PROPERTIES
    OUTPUT_NAME _core LIBRARY_OUTPUT_DIRECTORY ${package} CXX_VISIBILITY_PRESET hidden)
target_link_libraries(pixtally_python PRIVATE pixtally_cli pixtally_chart pixtally_text pybind11::headers)
# Only the module's entry is exported, so that nothing of ours meets a name in another module.
target_link_options(pixtally_python PRIVATE LINKER:--exclude-libs,ALL)

file(GLOB sources CONFIGURE_DEPENDS pixtally/*.py pixtally/*.pyi pixtally/py.typed)
foreach(source IN LISTS sources)
    cmake_path(GET source FILENAME name)
    add_custom_command(OUTPUT ${package}/${name} COMMAND ${CMAKE_COMMAND} -E copy ${source} ${package} DEPENDS ${source})
    list(APPEND copies ${package}/${name})
endforeach()
add_custom_target(python ALL DEPENDS ${copies})
add_dependencies(python pixtally_python)

set(PIXTALLY_PYTHON_DIR lib/python3/dist-packages CACHE STRING "Where the Python package is installed")
install(TARGETS pixtally_python DESTINATION ${PIXTALLY_PYTHON_DIR}/pixtally COMPONENT python)
install(FILES ${sources} DESTINATION ${PIXTALLY_PYTHON_DIR}/pixtally COMPONENT python)
