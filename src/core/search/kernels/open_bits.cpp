#include "core/search/kernels/open_bits.h"

#include "core/search/kernels/transpose_bits.h"

namespace gridwright {

OpenBits OpenBits::transposed() const
{
    return transposedBits(*this, m_size);
}

} // namespace gridwright
