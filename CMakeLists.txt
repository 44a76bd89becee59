cmake_minimum_required(VERSION 3.22)
project(Gridwright VERSION 1.0.0 DESCRIPTION "Draw, solve and check grids kept as plain text" LANGUAGES CXX)

option(GRIDWRIGHT_STRICT "Treat compiler warnings as errors" OFF)
option(GRIDWRIGHT_TESTS "Build the tests" ON)
option(GRIDWRIGHT_BENCHMARKS "Build the benchmarks, which need Linux and Boost.Graph" OFF)
option(GRIDWRIGHT_FUZZ "Build the libFuzzer target, which needs Clang" OFF)
set(GRIDWRIGHT_SANITIZERS "" CACHE STRING "The value for -fsanitize, such as address,undefined")

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_AUTOUIC_SEARCH_PATHS ${PROJECT_SOURCE_DIR}/forms)
if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release)
endif()

find_package(Qt6 6.4 REQUIRED COMPONENTS Core Gui Widgets Svg PrintSupport LinguistTools)
include(GNUInstallDirs)

find_package(Qt6Pdf 6.4 QUIET)
option(GRIDWRIGHT_PDF "Build the module that reads PDF files, which needs Qt PDF" ON)
if(GRIDWRIGHT_PDF AND NOT Qt6Pdf_FOUND)
    message(WARNING "Qt PDF was not found, so this build cannot read PDF files. GRIDWRIGHT_PDF=OFF hides this warning.")
    set(GRIDWRIGHT_PDF OFF)
endif()

find_package(LibArchive REQUIRED)
find_package(GIF 5.1 REQUIRED)
find_package(yaml-cpp REQUIRED)
# Debian ships OpenCV's CMake files only with all of its modules.
find_path(OPENCV_HEADERS opencv2/imgproc.hpp PATH_SUFFIXES opencv4 opencv5 REQUIRED)
find_library(OPENCV_CORE opencv_core REQUIRED)
find_library(OPENCV_IMGPROC opencv_imgproc REQUIRED)
add_library(opencv INTERFACE)
target_include_directories(opencv SYSTEM INTERFACE ${OPENCV_HEADERS})
target_link_libraries(opencv INTERFACE ${OPENCV_CORE} ${OPENCV_IMGPROC})

if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
    add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion -Wold-style-cast
                        -Wnon-virtual-dtor -Woverloaded-virtual -Wno-missing-field-initializers
                        $<$<BOOL:${GRIDWRIGHT_STRICT}>:-Werror>)
endif()
# In a unity build GCC takes every source for a header, and warns of its anonymous namespace.
add_compile_options($<$<AND:$<CXX_COMPILER_ID:GNU>,$<BOOL:${CMAKE_UNITY_BUILD}>>:-Wno-subobject-linkage>)
# Fused multiply-adds round differently, and a route must be the same on every processor.
add_compile_options($<$<CXX_COMPILER_ID:GNU,Clang,AppleClang>:-ffp-contract=off>)
if(GRIDWRIGHT_SANITIZERS)
    add_compile_options(-fsanitize=${GRIDWRIGHT_SANITIZERS} -fno-sanitize-recover=all -fno-omit-frame-pointer)
    add_link_options(-fsanitize=${GRIDWRIGHT_SANITIZERS})
    # For code that casts no raw memory. These take a third of the time to compile, and ASan reports a null pointer too.
    set(without_pointer_checks -fno-sanitize=null,alignment)
endif()

add_subdirectory(src)
add_subdirectory(resources/desktop)
if(GRIDWRIGHT_FUZZ)
    add_subdirectory(tests/fuzz)
endif()
if(GRIDWRIGHT_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
