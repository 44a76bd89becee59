add_executable(fuzz_formats fuzz_formats.cpp)
target_link_libraries(fuzz_formats PRIVATE gw::formats)
target_link_options(fuzz_formats PRIVATE -fsanitize=fuzzer)
set_target_properties(fuzz_formats PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

# Only the branches of the readers guide the fuzzer. -fsanitize=fuzzer-no-link would also report every comparison, which
# is slow. The dictionary supplies the keywords that those reports would find.
target_compile_options(gridwright_formats PRIVATE -fsanitize-coverage=inline-8bit-counters)
# UBSan's checks of pointers keep small functions from being inlined. ASan still reports a bad pointer when it is used.
foreach(target gridwright_grid gridwright_files gridwright_formats fuzz_formats)
    target_compile_options(${target} PRIVATE
        -fno-sanitize=null,alignment,vptr,function,object-size,pointer-overflow,nonnull-attribute,returns-nonnull-attribute)
endforeach()
# The searches only break ties between readings, and the preset "sanitize" tests them. This saves minutes of compiling.
foreach(library rules search analysis)
    target_compile_options(gridwright_${library} PRIVATE -O1 -fno-sanitize=undefined)
endforeach()
