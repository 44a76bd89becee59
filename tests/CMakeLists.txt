find_package(Qt6 6.4 REQUIRED COMPONENTS Test)
add_compile_options(${without_pointer_checks})

add_library(test_support OBJECT support/test_main.cpp support/boards.cpp support/reference.cpp support/scratch.cpp)
target_include_directories(test_support PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(test_support PUBLIC gw::formats Qt6::Test Qt6::Widgets)
target_compile_definitions(test_support PUBLIC GRIDWRIGHT_BIN_DIR="${PROJECT_BINARY_DIR}/${program_folder}"
                                               GRIDWRIGHT_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
add_dependencies(test_support modules)

# One program for each folder, which mirrors a library; each tst_*.cpp in it is one CTest test.
foreach(folder core/grid core/rules core/search core/analysis core/generator io/files io/formats io/notes io/classroom
               render modules/pictures window/document window/activities window/ui cli)
    get_filename_component(library ${folder} NAME)
    file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.h)
    if(NOT sources)
        continue()
    endif()
    add_executable(test_${library} ${sources})
    target_link_libraries(test_${library} PRIVATE test_support gw::${library})
    set_target_properties(test_${library} PROPERTIES AUTOMOC ON)
    # Optimising the tests themselves any further takes longer than running them.
    target_compile_options(test_${library} PRIVATE $<$<AND:$<CONFIG:Release>,$<CXX_COMPILER_ID:GNU,Clang>>:-O1>)
    if(NOT CMAKE_UNITY_BUILD)
        target_precompile_headers(test_${library} PRIVATE <QTest> <random> <stop_token>)
    endif()
    list(FILTER sources INCLUDE REGEX "/tst_[^/]*\\.cpp$")
    foreach(source ${sources})
        get_filename_component(name ${source} NAME_WE)
        add_test(NAME ${folder}/${name} COMMAND test_${library} ${name})
    endforeach()
endforeach()

# Where Qt's private headers are installed, a test can pose as a screen reader.
get_target_property(qt_headers Qt6::Gui INTERFACE_INCLUDE_DIRECTORIES)
foreach(folder ${qt_headers})
    foreach(inner QtGui/${Qt6_VERSION} QtGui/${Qt6_VERSION}/QtGui QtCore/${Qt6_VERSION} QtCore/${Qt6_VERSION}/QtCore)
        if(EXISTS ${folder}/${inner})
            target_include_directories(test_ui SYSTEM PRIVATE ${folder}/${inner})
        endif()
    endforeach()
endforeach()

# Where Qt SVG is installed, it is the reference for the icons and for the SVG files that are written.
if(Qt6Svg_FOUND)
    target_link_libraries(test_render PRIVATE Qt6::Svg)
    target_link_libraries(test_ui PRIVATE Qt6::Svg)
endif()

# The contract of the lattices goes from generating a maze to reading it back.
target_link_libraries(test_formats PRIVATE gw::generator)

# So that a test can see which thread asks the disk.
if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
    target_link_options(test_ui PRIVATE LINKER:--wrap=stat)
    target_compile_definitions(test_ui PRIVATE GRIDWRIGHT_WRAPS_STAT)
endif()

if(GRIDWRIGHT_BENCHMARKS)
    add_subdirectory(bench)
endif()

# The process that the tests of drafts and saving kill.
add_executable(crash_subject window/document/crash/subject.cpp)
target_link_libraries(crash_subject PRIVATE gw::document)
target_compile_definitions(test_document PRIVATE GRIDWRIGHT_CRASH_SUBJECT="$<TARGET_FILE:crash_subject>")
add_dependencies(test_document crash_subject)

if(GRIDWRIGHT_PDF)
    target_compile_definitions(test_pictures PRIVATE GRIDWRIGHT_HAS_PDF)
    target_compile_definitions(test_ui PRIVATE GRIDWRIGHT_HAS_PDF)
endif()

# It writes the zips.
target_compile_definitions(test_classroom PRIVATE GRIDWRIGHT_CMAKE="${CMAKE_COMMAND}")

add_dependencies(test_cli gridwright-cli pather)
