find_package(OpenCL REQUIRED)
find_path(OPENCL_CLHPP_INCLUDE_DIR CL/opencl.hpp HINTS ${OpenCL_INCLUDE_DIRS} REQUIRED)

add_library(pixtally_compute STATIC
    ChannelView.cpp Deriver.cpp Device.cpp Devices.cpp Engine.cpp EngineState.cpp Meter.cpp Pool.cpp Programs.cpp
    Scan.cpp ScanBatch.cpp Scanner.cpp Selector.cpp Source.cpp Survey.cpp TileCache.cpp TileStore.cpp TileSums.cpp)
target_include_directories(pixtally_compute SYSTEM PRIVATE ${OPENCL_CLHPP_INCLUDE_DIR})
target_link_libraries(pixtally_compute PUBLIC pixtally_mask pixtally_stats PRIVATE pixtally_kernels OpenCL::OpenCL)
