# What is installed beside the programs, and the Debian package: `cpack --config build/release/CPackConfig.cmake`.
install(FILES gridwright.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES local.gridwright.gridwright.metainfo.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/metainfo)
install(FILES ../icons/gridwright.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)
install(FILES gridwright-mime.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/mime/packages RENAME gridwright.xml)

# Debian asks for manual pages and changelogs that are compressed with "gzip -9n".
function(install_compressed source name folder)
    add_custom_command(OUTPUT ${name}.gz DEPENDS ${source} COMMAND gzip -9nc ${source} > ${name}.gz VERBATIM)
    add_custom_target(compressed_${name} DEPENDS ${name}.gz)
    add_dependencies(gridwright-cli compressed_${name})
    install(FILES ${CMAKE_CURRENT_BINARY_DIR}/${name}.gz DESTINATION ${folder})
endfunction()

foreach(page gridwright.1 gridwright-cli.1 pather.1)
    install_compressed(${CMAKE_CURRENT_SOURCE_DIR}/${page} ${page} ${CMAKE_INSTALL_MANDIR}/man1)
endforeach()

# Debian asks for an address. The project has none, and the domain "invalid" is reserved for saying so.
set(GRIDWRIGHT_MAINTAINER "Gridwright <gridwright@no-address.invalid>" CACHE STRING "The maintainer of the Debian package")
set(release_date "Thu, 31 Dec 2026 00:00:00 +0000")
configure_file(changelog.in changelog @ONLY)
install_compressed(${CMAKE_CURRENT_BINARY_DIR}/changelog changelog ${CMAKE_INSTALL_DATADIR}/doc/gridwright)
install_compressed(${PROJECT_SOURCE_DIR}/docs/changelog.md NEWS ${CMAKE_INSTALL_DATADIR}/doc/gridwright)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME gridwright)
set(CPACK_PACKAGE_CONTACT ${GRIDWRIGHT_MAINTAINER})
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
