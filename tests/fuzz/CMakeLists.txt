add_executable(fuzz_formats fuzz_formats.cpp)
target_link_libraries(fuzz_formats PRIVATE gw::formats)
target_link_options(fuzz_formats PRIVATE -fsanitize=fuzzer)
set_target_properties(fuzz_formats PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
