# What is installed, and the Debian packages. Kernels, icons and translations are inside the program.
include(GNUInstallDirs)
set(id org.pixtally.Pixtally)

install(TARGETS pixtally)
install(FILES ${id}.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES ${id}.metainfo.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/metainfo)
install(FILES ${id}.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/mime/packages)
install(FILES pixtally.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps RENAME ${id}.svg)
install(FILES pixtally.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES completion/pixtally.bash DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions RENAME pixtally)
install(FILES completion/_pixtally DESTINATION ${CMAKE_INSTALL_DATADIR}/zsh/vendor-completions)
install(FILES copyright ${PROJECT_SOURCE_DIR}/README.md DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/pixtally)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/pixtally)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME pixtally)
set(CPACK_PACKAGE_CONTACT "Pixtally developers")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION science)
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
    "Paint or draw regions on an image and watch their histograms and statistics\nfollow the brush.")
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# What no link shows. PoCL is needed even beside a GPU: it takes over whatever that cannot do.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "pocl-opencl-icd, qt6-qpa-plugins, qt6-translations-l10n, fonts-dejavu-core")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "fonts-wqy-microhei | fonts-noto-cjk, shared-mime-info")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "parallel")

# What names no component is the program's package.
set(CPACK_DEB_COMPONENT_INSTALL ON)
set(CPACK_DEBIAN_UNSPECIFIED_PACKAGE_NAME pixtally)
if(TARGET python)
    install(FILES copyright DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/python3-pixtally COMPONENT python)
    math(EXPR next_minor "${Python3_VERSION_MINOR} + 1")
    set(CPACK_DEBIAN_PYTHON_PACKAGE_NAME python3-pixtally)
    set(CPACK_DEBIAN_PYTHON_PACKAGE_SECTION python)
    set(CPACK_DEBIAN_PYTHON_DESCRIPTION
        "The Python module: histograms and statistics of image files, NumPy arrays\nand Dask arrays.")
    set(CPACK_DEBIAN_PYTHON_PACKAGE_DEPENDS
        "pocl-opencl-icd, python3 (>= 3.${Python3_VERSION_MINOR}~), python3 (<< 3.${next_minor}), python3-numpy")
    set(CPACK_DEBIAN_PYTHON_PACKAGE_RECOMMENDS pixtally)
    set(CPACK_DEBIAN_PYTHON_PACKAGE_SUGGESTS "python3-dask, python3-distributed, python3-pandas")
    set(CPACK_DEBIAN_PYTHON_PACKAGE_CONTROL_EXTRA ${CMAKE_CURRENT_SOURCE_DIR}/python/postinst
        ${CMAKE_CURRENT_SOURCE_DIR}/python/prerm)
    set(CPACK_DEBIAN_PYTHON_PACKAGE_CONTROL_STRICT_PERMISSION ON)
endif()
include(CPack)
