#pragma once

#include "render/export/page.h"

#include <QPageSize>

class QPrinter;

namespace gridwright {

/// Letter or A4, by the country of the locale for paper (LC_PAPER).
QPageSize usualPaper();

/// The pages to send, by their numbers from 1: the printer's range, in its order, and as many copies as the printer
/// does not make itself.
std::vector<int> printingOrder(const QPrinter& printer, int pages);

void printPages(QPrinter& printer, const std::vector<Page>& pages);

} // namespace gridwright
