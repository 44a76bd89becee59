#pragma once

#include "render/export/page.h"
#include "render/paper.h"

#include <QPageLayout>

class QPrinter;

namespace gridwright {

/// A print preview takes this share of the main window's width and height.
inline constexpr double printPreviewShare = 0.9;

/// Returns a layout for the default paper, turned to suit a grid of that size.
QPageLayout layoutFor(GridSize size);

/// Returns the numbers of the pages to send, counted from 1. It follows the printer's range and order, and repeats
/// pages for the copies that the printer does not make itself.
std::vector<int> printingOrder(const QPrinter& printer, int pages);

void printPages(QPrinter& printer, const std::vector<Page>& pages);

} // namespace gridwright
