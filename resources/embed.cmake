# The icons, the examples, the manual and the compiled translations live inside the window's program.
file(GLOB embedded CONFIGURE_DEPENDS ${CMAKE_CURRENT_LIST_DIR}/icons/*.svg ${CMAKE_CURRENT_LIST_DIR}/examples/*)
qt_add_resources(gridwright_ui embedded PREFIX / BASE ${CMAKE_CURRENT_LIST_DIR} FILES ${embedded})
file(GLOB manual CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/*.md ${PROJECT_SOURCE_DIR}/docs/images/*.png)
qt_add_resources(gridwright_ui manual PREFIX /manual BASE ${PROJECT_SOURCE_DIR}/docs FILES ${manual})

file(GLOB languages CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/translations/*.ts)
foreach(language ${languages})
    get_filename_component(name ${language} NAME_WE)
    set(compiled ${CMAKE_CURRENT_BINARY_DIR}/${name}.qm)
    add_custom_command(OUTPUT ${compiled} DEPENDS ${language}
                       COMMAND Qt6::lrelease -silent ${language} -qm ${compiled} VERBATIM)
    # A translation that is not compressed is used in place, and costs no time at the start.
    qt_add_resources(gridwright_ui ${name} PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled}
                     OPTIONS --no-compress)
endforeach()
