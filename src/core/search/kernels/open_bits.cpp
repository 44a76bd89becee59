#include "core/search/kernels/open_bits.h"

#include "core/search/kernels/transpose_bits.h"

namespace gridwright {

OpenBits OpenBits::transposed() const
{
    OpenBits columns({m_size.height, m_size.width});
    for (int top = 0; top < m_size.height; top += 64) {
        for (int left = 0; left < m_size.width; left += 64) {
            std::array<std::uint64_t, 64> block{};
            for (int row = top; row < std::min(top + 64, m_size.height); ++row)
                block[row - top] = wordAt({row, left});
            transposeBits(block);
            for (int column = left; column < std::min(left + 64, m_size.width); ++column)
                columns.wordAt({column, top}) = block[column - left];
        }
    }
    return columns;
}

} // namespace gridwright
