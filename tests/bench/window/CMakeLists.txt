add_executable(bench_window main.cpp)
target_link_libraries(bench_window PRIVATE gw::ui Qt6::Test)
