#pragma once

#include "render/book/booklet.h"
#include "render/export/page.h"

#include <QPageSize>

class QPrinter;

namespace gridwright {

/// A print preview takes this share of the main window's width and height.
inline constexpr double printPreviewShare = 0.9;

/// The usual paper, turned to suit a grid of that size.
QPageLayout layoutFor(GridSize size);

/// The pages to send, by their numbers from 1: the printer's range, in its order, and as many copies as the printer
/// does not make itself.
std::vector<int> printingOrder(const QPrinter& printer, int pages);

void printPages(QPrinter& printer, const std::vector<Page>& pages);

} // namespace gridwright
