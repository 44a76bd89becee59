#pragma once

#include "render/book/book.h"

namespace gridwright {

/// Returns the book as a PDF with embedded fonts, or an empty array if it was cancelled. Ask problemsOf() first. It
/// needs a QGuiApplication, and throws std::bad_alloc if memory is short.
QByteArray pdfOfBook(const Book& book, const Control& control = {});

} // namespace gridwright
