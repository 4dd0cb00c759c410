find_package(PNG REQUIRED)
find_package(TIFF 4.5 REQUIRED)
find_package(ZLIB REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(libzip REQUIRED IMPORTED_TARGET GLOBAL libzip)
pkg_check_modules(libzstd REQUIRED IMPORTED_TARGET GLOBAL libzstd)

add_library(pixtally_exchange STATIC
    AtomicFile.cpp WholeFile.cpp Raster.cpp PngWriter.cpp TiffWriter.cpp FilteredTiff.cpp
    LabelReading.cpp MaskReading.cpp MaskWriting.cpp
    Curves.cpp RoiFile.cpp RoiRecord.cpp
    MaskStream.cpp Project.cpp ProjectJson.cpp SettingsJson.cpp StrictJson.cpp)
target_link_libraries(pixtally_exchange
    PUBLIC pixtally_compute pixtally_decode pixtally_mask pixtally_stats Qt6::Core
    PRIVATE PNG::PNG TIFF::TIFF ZLIB::ZLIB PkgConfig::libzip PkgConfig::libzstd)
target_precompile_headers(pixtally_exchange PRIVATE <QDir> <QJsonArray> <QJsonObject>)
