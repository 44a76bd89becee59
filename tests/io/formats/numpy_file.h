#pragma once

#include <QByteArray>

namespace gridwright::test {

/// Returns a file as numpy.save writes it. `shape` is a Python tuple, and `order` is True or False.
inline QByteArray numpyFile(const QByteArray& type, const QByteArray& shape, const QByteArray& data,
                            const QByteArray& order = "False")
{
    const QByteArray header = "{'descr': '" + type + "', 'fortran_order': " + order + ", 'shape': " + shape + ", }\n";
    return QByteArray("\x93NUMPY\x01\x00", 8) + static_cast<char>(header.size()) + '\0' + header + data;
}

} // namespace gridwright::test
