find_package(GIF 5.2 REQUIRED)
find_package(JPEG REQUIRED)
find_package(OpenEXR 3.1 REQUIRED CONFIG)
find_package(PNG REQUIRED)
find_package(TIFF 4.5 REQUIRED)
find_package(ZLIB REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(DECODERS REQUIRED IMPORTED_TARGET cfitsio libdeflate libopenjp2>=2.5 libwebp libwebpdemux)

# DCMTK's own package files would link its network and report libraries too, and every start would pay for them.
find_path(DCMTK_INCLUDE_DIR dcmtk/dcmdata/dcdatset.h REQUIRED)
foreach(name dcmjpeg dcmjpls dcmdata oflog ofstd)
    find_library(DCMTK_${name}_LIBRARY ${name} REQUIRED)
    list(APPEND dcmtkLibraries ${DCMTK_${name}_LIBRARY})
endforeach()

add_library(pixtally_decode STATIC
    Exif.cpp ImageFile.cpp Limits.cpp Palette.cpp PlaneSet.cpp QImageFrame.cpp SourceFile.cpp Values.cpp
    BmpDecoder.cpp ExrDecoder.cpp GifDecoder.cpp JpegDecoder.cpp PngDecoder.cpp PnmDecoder.cpp WebpDecoder.cpp
    dicom/DicomDecoder.cpp dicom/DicomImage.cpp dicom/DicomPixels.cpp dicom/Jpeg2000.cpp
    fits/FitsDecoder.cpp fits/FitsFile.cpp
    text/Cells.cpp text/GridRows.cpp text/RgbList.cpp text/TextDecoder.cpp text/TextGrid.cpp text/TextReader.cpp
    tiff/ImageJMetadata.cpp tiff/OmeMetadata.cpp tiff/TiffBlockReader.cpp tiff/TiffBlocks.cpp tiff/TiffChannels.cpp
    tiff/TiffDecoder.cpp tiff/TiffDeflate.cpp tiff/TiffHandle.cpp tiff/TiffLzw.cpp tiff/TiffPage.cpp
    tiff/TiffPixels.cpp tiff/TiffRestore.cpp tiff/TiffRows.cpp tiff/TiffTags.cpp)

# The tests write their fixtures with the same libraries.
add_library(pixtally_codecs INTERFACE)
target_include_directories(pixtally_codecs SYSTEM INTERFACE ${DCMTK_INCLUDE_DIR})
target_link_libraries(pixtally_codecs INTERFACE
    GIF::GIF JPEG::JPEG OpenEXR::OpenEXR PNG::PNG TIFF::TIFF ZLIB::ZLIB PkgConfig::DECODERS ${dcmtkLibraries})

target_link_libraries(pixtally_decode PUBLIC pixtally_image Qt6::Core Qt6::Gui PRIVATE pixtally_codecs)
target_precompile_headers(pixtally_decode PRIVATE <QFile> <QStringList> <functional> <mutex> <span>)
