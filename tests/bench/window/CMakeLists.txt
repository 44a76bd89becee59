# Both end as soon as they have painted their first frame.
add_executable(bench_first_frame first_frame.cpp)
target_link_libraries(bench_first_frame PRIVATE gw::ui)
add_executable(bench_empty_frame empty_frame.cpp)
target_link_libraries(bench_empty_frame PRIVATE Qt6::Widgets)

add_executable(bench_window main.cpp)
target_link_libraries(bench_window PRIVATE gw::ui Qt6::Test)
target_compile_definitions(bench_window PRIVATE FIRST_FRAME_PROGRAM="$<TARGET_FILE:bench_first_frame>"
                                                EMPTY_FRAME_PROGRAM="$<TARGET_FILE:bench_empty_frame>")
add_dependencies(bench_window bench_first_frame bench_empty_frame)
