#include "window/ui/printing.h"

#include <QLocale>
#include <QPaintEngine>
#include <QPainter>
#include <QPrinter>

#include <numeric>

namespace gridwright {

QPageLayout layoutFor(GridSize size)
{
    constexpr double margin = 16;
    return {usualPaper(),
            size.width > size.height ? QPageLayout::Landscape : QPageLayout::Portrait,
            {margin, margin, margin, margin},
            QPageLayout::Millimeter};
}

std::vector<int> printingOrder(const QPrinter& printer, int pages)
{
    std::vector<int> numbers;
    for (int number = 1; number <= pages; ++number) {
        if (printer.pageRanges().isEmpty() || printer.pageRanges().contains(number))
            numbers.push_back(number);
    }
    if (printer.pageOrder() == QPrinter::LastPageFirst)
        std::reverse(numbers.begin(), numbers.end());

    const std::size_t copies = printer.supportsMultipleCopies() ? 1 : printer.copyCount();
    std::vector<int> order(numbers.size() * copies);
    for (std::size_t sheet = 0; sheet < order.size(); ++sheet)
        order[sheet] = numbers[printer.collateCopies() ? sheet % numbers.size() : sheet / copies];
    return order;
}

void printPages(QPrinter& printer, const std::vector<Page>& pages)
{
    std::vector<int> order(pages.size());
    std::iota(order.begin(), order.end(), 1);
    if (const bool isPreview = printer.paintEngine()->type() == QPaintEngine::Picture; !isPreview)
        order = printingOrder(printer, static_cast<int>(pages.size()));

    QPainter painter(&printer);
    for (std::size_t sheet = 0; sheet < order.size() && painter.isActive(); ++sheet) {
        if (sheet > 0)
            printer.newPage();
        drawPage(painter, QRectF(0, 0, printer.width(), printer.height()), pages[order[sheet] - 1]);
    }
}

} // namespace gridwright
