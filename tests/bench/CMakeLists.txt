find_package(Boost REQUIRED)
# Debian ships OpenCV's CMake files only with all of its modules.
find_path(OPENCV_HEADERS opencv2/imgproc.hpp PATH_SUFFIXES opencv4 REQUIRED)
find_library(OPENCV_CORE opencv_core REQUIRED)
find_library(OPENCV_IMGPROC opencv_imgproc REQUIRED)

add_executable(bench_textbook textbook_main.cpp textbook.cpp)
add_executable(bench_meter meter_main.cpp)
add_executable(bench_core main.cpp libraries.cpp measure.cpp process_rows.cpp search_rows.cpp textbook.cpp workloads.cpp)
target_include_directories(bench_core SYSTEM PRIVATE ${OPENCV_HEADERS})
target_link_libraries(bench_core PRIVATE gw::classroom gw::generator Boost::headers ${OPENCV_CORE} ${OPENCV_IMGPROC})
target_compile_definitions(bench_core PRIVATE CLI_PROGRAM="$<TARGET_FILE:gridwright-cli>"
                                              METER_PROGRAM="$<TARGET_FILE:bench_meter>"
                                              TEXTBOOK_PROGRAM="$<TARGET_FILE:bench_textbook>")
add_dependencies(bench_core bench_meter bench_textbook gridwright-cli)
add_subdirectory(window)
add_custom_target(benchmarks DEPENDS bench_core bench_window)
