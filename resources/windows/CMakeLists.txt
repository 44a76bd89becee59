# What Windows reads from the programs' files: the icon, the version and the manifest.
enable_language(RC)
foreach(program gridwright gridwright-cli pather)
    configure_file(program.rc.in ${program}.rc @ONLY)
    add_library(${program}_resources OBJECT ${CMAKE_CURRENT_BINARY_DIR}/${program}.rc)
    # The resource compiler takes none of the C++ compiler's options.
    set_target_properties(${program}_resources PROPERTIES COMPILE_OPTIONS "")
    target_sources(${program} PRIVATE $<TARGET_OBJECTS:${program}_resources>)
endforeach()

# The window opens no console. MinGW calls main() in such a program too, so Qt's entry point is not needed.
set_target_properties(gridwright PROPERTIES WIN32_EXECUTABLE ON qt_no_entrypoint ON)
