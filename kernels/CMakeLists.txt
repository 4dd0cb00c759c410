# Embeds each .cl file as a byte array, found by name through kernelSource().
set(kernel_files
    samples.cl scan.cl scanCpu.cl scanGpu.cl select.cl derive.cl window.cl convolveCpu.cl convolveGpu.cl)
set(embedded ${CMAKE_CURRENT_BINARY_DIR}/KernelSource.cpp)
add_custom_command(OUTPUT ${embedded}
    COMMAND ${CMAKE_COMMAND} "-DFILES=${kernel_files}" -DOUTPUT=${embedded} -P Embed.cmake
    WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}
    DEPENDS Embed.cmake ${kernel_files}
    COMMENT "Embedding the OpenCL kernels"
    VERBATIM)
add_library(pixtally_kernels STATIC ${embedded})
target_include_directories(pixtally_kernels PUBLIC ${PROJECT_SOURCE_DIR})
