find_package(Boost REQUIRED)

add_executable(bench_textbook textbook_main.cpp textbook.cpp)
add_executable(bench_meter meter_main.cpp)
add_executable(bench_core main.cpp lattice_rows.cpp libraries.cpp measure.cpp process_rows.cpp rule_rows.cpp search_rows.cpp textbook.cpp workloads.cpp)
target_include_directories(bench_core PRIVATE ${PROJECT_SOURCE_DIR}/tests)
target_link_libraries(bench_core PRIVATE gw::classroom gw::generator Qt6::Gui Boost::headers opencv)
target_compile_definitions(bench_core PRIVATE CLI_PROGRAM="$<TARGET_FILE:gridwright-cli>"
                                              METER_PROGRAM="$<TARGET_FILE:bench_meter>"
                                              TEXTBOOK_PROGRAM="$<TARGET_FILE:bench_textbook>")
add_dependencies(bench_core bench_meter bench_textbook gridwright-cli)
add_subdirectory(window)
add_custom_target(benchmarks DEPENDS bench_core bench_window)
