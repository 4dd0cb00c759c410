find_package(PNG REQUIRED)
find_package(TIFF 4.5 REQUIRED)
find_package(ZLIB REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(libzip REQUIRED IMPORTED_TARGET GLOBAL libzip)
pkg_check_modules(libzstd REQUIRED IMPORTED_TARGET GLOBAL libzstd)

pixtally_add_library(pixtally_exchange .)
target_link_libraries(pixtally_exchange
    PUBLIC pixtally_compute pixtally_decode pixtally_labels pixtally_settings pixtally_stats Qt6::Core
    PRIVATE PNG::PNG TIFF::TIFF ZLIB::ZLIB PkgConfig::libzip PkgConfig::libzstd)
