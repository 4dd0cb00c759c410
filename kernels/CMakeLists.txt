# pixtally_embed_kernels(target function files...): adds to the target a function like kernelSource(), which
# returns the text of each file by its name.
function(pixtally_embed_kernels target function)
    set(script ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/Embed.cmake)
    set(embedded ${CMAKE_CURRENT_BINARY_DIR}/${function}.cpp)
    add_custom_command(OUTPUT ${embedded}
        COMMAND ${CMAKE_COMMAND} "-DFILES=${ARGN}" -DFUNCTION=${function} -DOUTPUT=${embedded} -P ${script}
        WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}
        DEPENDS ${script} ${ARGN}
        COMMENT "Embedding OpenCL kernels"
        VERBATIM)
    target_sources(${target} PRIVATE ${embedded})
endfunction()

add_library(pixtally_kernels STATIC)
pixtally_embed_kernels(pixtally_kernels kernelSource
    samples.cl scan.cl scanCpu.cl scanGpu.cl select.cl derive.cl window.cl convolveCpu.cl convolveGpu.cl rank.cl
    values.cl formula.cl pair.cl labels.cl)
