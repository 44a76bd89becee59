# Prints the commands with which `scripts/lint includes` checks the syntax of each source file, and of its header, by
# itself. Each line of input is a source file, a tab, and its compiler flags. `folder` is for the precompiled headers.
#
# Most of the time would go into reading the same large headers again and again. So each file gets the first header of
# the list below as a precompiled one, but only if the file includes that header anyway. That hides no missing #include.

BEGIN {
    FS = "\t"
    large_count = split("tests/window/ui/window_rig.h src/window/ui/actions/actions.h src/window/ui/document_tabs.h " \
                        "src/window/ui/grid/view/grid_view.h src/window/document/grid/grid_document.h " \
                        "tests/support/test.h opencv2/imgproc.hpp opencv2/core.hpp QWidget QDialog " \
                        "src/render/scene/scene.h src/cli/command.h src/io/formats/format.h src/io/formats/reading.h " \
                        "src/io/files/file_path.h src/io/formats/text_file.h src/core/search/search.h " \
                        "src/core/rules/job_error.h QString src/core/grid/board.h src/core/grid/legend.h", large, " ")
    # A header is precompiled for a set of flags once this many files would use it.
    least_users = 3
    # A function template is read only where it is used, which saves a sixth of the time. Clang would then take
    # libstdc++'s member __is_signed for a keyword, so that gets another name.
    compiler = "clang++ -w -fdelayed-template-parsing -D__is_signed=__is_signed_member"
}

function exists(path,    line, status) {
    status = (getline line < path)
    close(path)
    return status >= 0
}

# Gives the path of one of the project's headers. Any other name stays as it is.
function path_of(name, includer,    beside) {
    beside = includer
    sub(/[^\/]*$/, name, beside)
    if (exists("src/" name))
        return "src/" name
    if (exists("tests/" name))
        return "tests/" name
    return exists(beside) ? beside : name
}

# Gives the headers that the file names outside any #if, separated by spaces.
function includes_of(file,    line, depth, names, parts, count, index_) {
    if (file in known_includes)
        return known_includes[file]
    while ((getline line < file) > 0) {
        depth += (line ~ /^#if/) - (line ~ /^#endif/)
        if (depth == 0 && line ~ /^#include/ && split(line, parts, /["<>]/) > 1)
            names = names " " parts[2]
    }
    close(file)
    count = split(names, parts, " ")
    for (index_ = 1; index_ <= count; ++index_)
        known_includes[file] = known_includes[file] " " path_of(parts[index_], file)
    return known_includes[file]
}

function add_reached(file, reached,    names, count, index_) {
    if (file in reached)
        return
    reached[file]
    count = file ~ /^(src|tests)\// ? split(includes_of(file), names, " ") : 0
    for (index_ = 1; index_ <= count; ++index_)
        add_reached(names[index_], reached)
}

function add_file(file, flags,    reached, index_) {
    if (file in flags_of)
        return
    files[++file_count] = file
    flags_of[file] = flags
    add_reached(file, reached)
    for (index_ = large_count; index_ >= 1; --index_) {
        if (large[index_] in reached && large[index_] != file)
            large_of[file] = large[index_]
    }
    ++users[flags, large_of[file]]
}

{
    add_file($1, $2)
    header = $1
    sub(/\.cpp$/, ".h", header)
    if (exists(header)) {
        add_file(header, $2)
        # A source that begins with its header checks that too, unless it brings a precompiled header of its own.
        split(includes_of($1), included, " ")
        is_checked_with_source[header] = included[1] == header && large_of[header] == large_of[$1]
    }
}

END {
    for (number = 1; number <= file_count; ++number) {
        file = files[number]
        if (is_checked_with_source[file])
            continue
        flags = flags_of[file]
        header = large_of[file]
        option = ""
        if (header != "" && users[flags, header] >= least_users) {
            if (!((flags, header) in precompiled)) {
                name = precompiled[flags, header] = folder "/" number
                printf "precompile echo '#include <%s>' >'%s.h' && %s %s -O0 -I. -fpch-instantiate-templates -x c++-header '%s.h' -o '%s.pch'\n",
                       header, name, compiler, flags, name, name
            }
            option = "-include-pch '" precompiled[flags, header] ".pch'"
        }
        printf "read %s %s %s -O0 -fsyntax-only -x c++ '%s'\n", compiler, flags, option, file
    }
}
