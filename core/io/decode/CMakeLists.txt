find_package(JPEG REQUIRED)
find_package(PNG REQUIRED)
find_package(TIFF 4.5 REQUIRED)

add_library(pixtally_decode STATIC
    Exif.cpp ImageFile.cpp Limits.cpp Palette.cpp PlaneSet.cpp QImageFrame.cpp SourceFile.cpp
    JpegDecoder.cpp PngDecoder.cpp
    tiff/ImageJMetadata.cpp tiff/OmeMetadata.cpp tiff/TiffBlocks.cpp tiff/TiffDecoder.cpp tiff/TiffHandle.cpp
    tiff/TiffPage.cpp tiff/TiffPixels.cpp tiff/TiffRows.cpp tiff/TiffTags.cpp)
target_link_libraries(pixtally_decode
    PUBLIC pixtally_image Qt6::Core Qt6::Gui
    PRIVATE JPEG::JPEG PNG::PNG TIFF::TIFF)
target_precompile_headers(pixtally_decode PRIVATE <QFile> <QStringList>)
