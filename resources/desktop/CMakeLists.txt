# What is installed beside the programs, and the Debian package: `cpack --config build/release/CPackConfig.cmake`.
install(FILES gridwright.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES local.gridwright.gridwright.metainfo.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/metainfo)
install(FILES ../icons/gridwright.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)
install(FILES gridwright.1 gridwright-cli.1 pather.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME gridwright)
set(CPACK_PACKAGE_CONTACT Gridwright)
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR})
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION education)
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
    "Gridwright opens a maze or a grid as it was saved, finds a shortest route
through it, and shows why when there is none. It also checks, generates and
prints mazes, and grades answers, in a window or on the command line.")
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# shlibdeps finds the libraries of the modules too, such as Qt PDF.
# It cannot see what Qt loads as it runs: platforms, picture formats, and its own translations.
# The reader of SVG icons is part of libqt6svg6 where no qt6-svg-plugins exists.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, qt6-image-formats-plugins, qt6-svg-plugins | libqt6svg6 (<< 6.7), qt6-translations-l10n")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "qt6-wayland, qt6-gtk-platformtheme, fonts-dejavu-core")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "fonts-noto-cjk, fonts-noto-color-emoji")
set(CPACK_VERBATIM_VARIABLES ON)
include(CPack)
