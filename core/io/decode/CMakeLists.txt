find_package(GIF 5.2 REQUIRED)
find_package(JPEG REQUIRED)
find_package(OpenEXR 3.1 REQUIRED CONFIG)
find_package(PNG REQUIRED)
find_package(TIFF 4.5 REQUIRED)
find_package(ZLIB REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(DECODERS REQUIRED IMPORTED_TARGET
    blosc cfitsio libdeflate libopenjp2>=2.5 libraw_r>=0.20 libwebp libwebpdemux libzstd wcslib)
pkg_check_modules(JXR REQUIRED libjxr)

# DCMTK's own package files would link its network and report libraries too, and every start would pay for them.
find_path(DCMTK_INCLUDE_DIR dcmtk/dcmdata/dcdatset.h REQUIRED)
foreach(name dcmjpeg dcmjpls dcmdata oflog ofstd)
    find_library(DCMTK_${name}_LIBRARY ${name} REQUIRED)
    list(APPEND dcmtkLibraries ${DCMTK_${name}_LIBRARY})
endforeach()

pixtally_add_library(pixtally_decode . arrays blocks camera czi dicom fits microscopes text tiff zarr)
set_source_files_properties(czi/JpegXr.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

# The tests write their fixtures with the same libraries.
add_library(pixtally_codecs INTERFACE)
target_include_directories(pixtally_codecs SYSTEM INTERFACE ${DCMTK_INCLUDE_DIR} ${JXR_INCLUDE_DIRS})
target_link_libraries(pixtally_codecs INTERFACE
    GIF::GIF JPEG::JPEG OpenEXR::OpenEXR PNG::PNG TIFF::TIFF ZLIB::ZLIB PkgConfig::DECODERS ${dcmtkLibraries}
    ${JXR_LINK_LIBRARIES})

target_link_libraries(pixtally_decode PUBLIC pixtally_stats pixtally_threads Qt6::Core PRIVATE pixtally_codecs)
