#include "io/formats/detect/block.h"

#include "io/formats/detect/line_kinds.h"

namespace gridwright {

GridSize SizeHeader::size(SizeOrder order) const
{
    const int first = valueOfDigits(numbers.front());
    const int second = valueOfDigits(numbers.back());
    return order == SizeOrder::HeightFirst ? GridSize{second, first} : GridSize{first, second};
}

bool SizeHeader::fitTo(GridSize measured)
{
    const GridSize given = size(SizeOrder::WidthFirst);
    if (numbers.size() == 1) {
        heightFirst = given.height == measured.height;
        fits = heightFirst || given.width == measured.width;
    } else {
        heightFirst = given != measured;
        fits = numbers.size() == 2 && fittedSize() == measured;
    }
    return fits;
}

std::string_view withoutIndent(std::string_view line, std::string_view indent)
{
    for (; !indent.empty() && !line.empty(); takeSymbol(indent))
        takeSymbol(line);
    return line;
}

std::string_view commonIndent(const TextFile& file, const Block& block)
{
    std::string_view least = "";
    std::size_t leastWidth = SIZE_MAX;
    for (const int line : block.lines) {
        const std::string_view indent = indentOf(file.lines[line]);
        if (indent.size() < file.lines[line].size() && file.widthOf(indent) < leastWidth) {
            least = indent;
            leastWidth = file.widthOf(indent);
        }
    }
    return least;
}

std::vector<std::string_view> sampleOf(const TextFile& file, const Block& block)
{
    constexpr std::size_t most = 32;
    std::vector<std::string_view> sample;
    for (std::size_t row = 0; row < block.lines.size(); row += 1 + block.lines.size() / most) {
        if (const std::string_view line = trimmed(file.lines[block.lines[row]]); !line.empty())
            sample.push_back(line);
    }
    return sample;
}

} // namespace gridwright
