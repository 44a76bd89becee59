#pragma once

#include "render/book/book.h"

#include <QFont>

class QPainter;

// Draws the pages of a book. All of this needs a QGuiApplication, for its fonts, but it may run on any thread.

namespace gridwright {

bool isInstalledFont(const QString& family);
QFont fontOfBook(const BookSettings& settings);

/// `page` counts from 0. The painter's unit must be a millimetre, and its origin the corner of the trimmed page. The
/// page is drawn in colour even if the book is grey.
void drawBookPage(QPainter& painter, const Book& book, int page);

/// Returns the trimmed page as it is printed, as large as fits into `available`.
QImage imageOfBookPage(const Book& book, int page, QSize available);

} // namespace gridwright
