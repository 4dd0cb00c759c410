find_package(OpenCL REQUIRED)
find_path(OPENCL_CLHPP_INCLUDE_DIR CL/opencl.hpp HINTS ${OpenCL_INCLUDE_DIRS} REQUIRED)

pixtally_add_library(pixtally_compute . check)
target_include_directories(pixtally_compute SYSTEM PRIVATE ${OPENCL_CLHPP_INCLUDE_DIR})
target_link_libraries(pixtally_compute PUBLIC pixtally_mask pixtally_stats PRIVATE pixtally_kernels OpenCL::OpenCL)
