# Makes one static library of every source file in a folder, and names it after the folder: core/grid is gw::grid.
# USES lists what it may include.
function(gridwright_library folder)
    cmake_parse_arguments(PARSE_ARGV 1 ARG "MOC" "" "USES;PRECOMPILE")
    get_filename_component(name ${folder} NAME)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.h)
    list(FILTER sources EXCLUDE REGEX "/entry\\.cpp$") # It belongs to the module, and not to its library.
    add_library(gridwright_${name} STATIC ${sources})
    add_library(gw::${name} ALIAS gridwright_${name})
    target_include_directories(gridwright_${name} PUBLIC ${PROJECT_SOURCE_DIR}/src)
    target_link_libraries(gridwright_${name} PUBLIC ${ARG_USES})
    set_target_properties(gridwright_${name} PROPERTIES AUTOMOC ${ARG_MOC} LINKER_LANGUAGE CXX)
    if(ARG_PRECOMPILE AND NOT CMAKE_UNITY_BUILD)
        target_precompile_headers(gridwright_${name} PRIVATE ${ARG_PRECOMPILE})
    endif()
endfunction()

find_package(Threads REQUIRED)
set(core_headers <QCoreApplication> <QFile> <QStringList> <functional> <memory> <stop_token> <variant>)

gridwright_library(core/base USES Threads::Threads)
gridwright_library(core/grid USES gw::base)
gridwright_library(core/rules USES gw::grid)
gridwright_library(core/search USES gw::rules)
# Or GCC would not inline a kernel's parts into its copy for AVX2.
target_compile_options(gridwright_search PRIVATE $<$<CXX_COMPILER_ID:GNU>:-fno-semantic-interposition>)
# A kernel inlines all that it can see, so one large unit takes longer to compile than two.
set_target_properties(gridwright_search PROPERTIES UNITY_BUILD_BATCH_SIZE 16)
gridwright_library(core/analysis USES gw::search)
gridwright_library(core/generator USES gw::analysis)
gridwright_library(io/files USES gw::base Qt6::Core PRECOMPILE ${core_headers})
gridwright_library(io/formats USES gw::analysis gw::files PRECOMPILE ${core_headers})
gridwright_library(io/notes USES gw::grid gw::files PRECOMPILE ${core_headers})
gridwright_library(io/classroom USES gw::formats gw::generator PRECOMPILE ${core_headers})
gridwright_library(modules/archives USES gw::classroom LibArchive::LibArchive)
gridwright_library(io/messages USES gw::classroom gw::generator gw::notes PRECOMPILE ${core_headers})
gridwright_library(render USES gw::messages Qt6::Svg PRECOMPILE ${core_headers} <QPainter>)
gridwright_library(modules/gifs USES gw::render GIF::GIF)
gridwright_library(modules/pictures USES gw::formats Qt6::Gui opencv $<IF:$<TARGET_EXISTS:yaml-cpp::yaml-cpp>,yaml-cpp::yaml-cpp,yaml-cpp>
                   PRECOMPILE ${core_headers} <opencv2/imgproc.hpp>)
gridwright_library(window/document MOC USES gw::messages gw::render PRECOMPILE ${core_headers})
gridwright_library(window/activities MOC USES gw::document PRECOMPILE ${core_headers})
gridwright_library(window/ui MOC USES gw::activities Qt6::Widgets Qt6::PrintSupport PRECOMPILE <QtWidgets> <stop_token>)
gridwright_library(cli USES gw::messages PRECOMPILE ${core_headers})
gridwright_library(modules/cli_graphics USES gw::cli gw::render PRECOMPILE ${core_headers})

foreach(name classroom messages document activities ui cli cli_graphics)
    target_compile_options(gridwright_${name} PRIVATE ${without_pointer_checks})
endforeach()

set_target_properties(gridwright_ui PROPERTIES AUTOUIC ON)
include(${PROJECT_SOURCE_DIR}/resources/embed.cmake)
target_compile_definitions(gridwright_ui PRIVATE GRIDWRIGHT_VERSION="${PROJECT_VERSION}")
target_compile_definitions(gridwright_cli PRIVATE GRIDWRIGHT_VERSION="${PROJECT_VERSION}")

# A library whose own libraries no job on a text file should wait for. io/files/module.h loads it on first use.
add_custom_target(modules)
function(gridwright_module name)
    add_library(module_${name} MODULE modules/${name}/entry.cpp)
    target_link_libraries(module_${name} PRIVATE gw::${name})
    set_target_properties(module_${name} PROPERTIES OUTPUT_NAME ${name} PREFIX ""
                                                    LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib/gridwright)
    install(TARGETS module_${name} DESTINATION lib/gridwright)
    add_dependencies(modules module_${name})
endfunction()

gridwright_module(archives)
gridwright_module(cli_graphics)
gridwright_module(gifs)
gridwright_module(pictures)

function(gridwright_program name source library)
    add_executable(${name} app/${source})
    target_link_libraries(${name} PRIVATE ${library})
    set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
    install(TARGETS ${name})
    add_dependencies(${name} modules)
endfunction()

gridwright_program(gridwright window_main.cpp gw::ui)
gridwright_program(gridwright-cli cli_main.cpp gw::cli)
gridwright_program(pather pather_main.cpp gw::cli)
