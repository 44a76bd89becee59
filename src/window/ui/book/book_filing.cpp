#include "window/ui/book/book_filing.h"

#include "io/files/same_file.h"
#include "io/messages/file_messages.h"
#include "render/book/book_file.h"
#include "render/book/book_pages.h"
#include "render/book/book_pdf.h"
#include "render/book/book_problems.h"
#include "window/ui/file_dialogs.h"
#include "window/ui/printing.h"

#include <QPainter>
#include <QPrintDialog>
#include <QPrinter>

namespace gridwright {

namespace {

/// Each trimmed page is centred on the paper, and is reduced only if it does not fit. Returns false if printing failed.
bool printBook(QPrinter& printer, const Book& book, const Control& control)
{
    const std::vector<int> order = printingOrder(printer, BookLayout(book).pageCount());
    const QSizeF paper = printer.paperRect(QPrinter::Millimeter).size();
    const QSizeF trim = book.settings.trim;
    const double reduction = std::min({paper.width() / trim.width(), paper.height() / trim.height(), 1.0});
    const double dotsPerMillimetre = printer.resolution() / Length::millimetresPerInch;
    QPainter painter;
    if (!painter.begin(&printer))
        return false;
    painter.scale(dotsPerMillimetre, dotsPerMillimetre);
    painter.translate(paper.width() / 2, paper.height() / 2);
    painter.scale(reduction, reduction);
    painter.translate(-trim.width() / 2, -trim.height() / 2);
    for (std::size_t sheet = 0; sheet < order.size(); ++sheet) {
        if (!control.proceed(static_cast<double>(sheet) / static_cast<double>(order.size()))) {
            printer.abort();
            break;
        }
        if (sheet > 0)
            printer.newPage();
        drawBookPage(painter, book, order[sheet] - 1);
    }
    return painter.end();
}

} // namespace

BookFiling::BookFiling(BookDocument& document, Banner& banner, QWidget* parent)
    : Filing(document, banner, parent), m_book(document)
{
    connect(&m_exporter, &Worker::outOfMemory, this, [this] { say(Banner::Tone::Error, Worker::outOfMemoryText()); });
}

FilePath BookFiling::ownPath() const
{
    return m_book.path().isEmpty() ? usualFolder({}) / m_book.title() : m_book.path();
}

bool BookFiling::saveAs()
{
    const FilePath path = chooseFileToSave(
        window(),
        {tr("Save Book As"), ownPath(), {tr("Book of mazes") + " (*" + bookExtension + ')'}, {bookExtension}});
    if (path.isEmpty())
        return false;
    if (isOpenElsewhere && isOpenElsewhere(path)) {
        say(Banner::Tone::Warning, tr("That file is open in another tab. Close it first, or choose another name."));
        return false;
    }
    m_book.saveTo(path);
    return true;
}

void BookFiling::exportPdf()
{
    const FilePath path =
        chooseFileToSave(window(), {tr("Export PDF"), ownPath().withEnding(".pdf"), {"PDF (*.pdf)"}, {".pdf"}});
    if (path.isEmpty())
        return;
    if (isSameFile(path, m_book.path())) {
        say(Banner::Tone::Warning, tr("The original is never written over. Choose another name."));
        return;
    }
    banner().dismiss();
    m_exporter.start(
        [path, book = m_book.book()](const Control& control) {
            if (const std::vector<BookProblem> problems = problemsOf(book);
                !problems.empty() && problems.front().stopsPrinting)
                return problems.front().sentence();
            const QByteArray pdf = pdfOfBook(book, control);
            if (control.cancelled())
                return QString();
            const std::optional<FileError> error = writeFile(path, pdf);
            return error ? describe(*error, Audience::Window) : QString();
        },
        [this, path](const QString& failure) {
            if (failure.isEmpty())
                emit remarked(tr("Saved %1").arg(path.name().text()));
            else
                say(Banner::Tone::Error, failure);
        });
}

void BookFiling::print()
{
    const Book book = m_book.book();
    const QSizeF trim = book.settings.trim;
    const auto printer = std::make_shared<QPrinter>(QPrinter::HighResolution);
    printer->setDocName(m_book.title());
    printer->setPageOrientation(trim.width() > trim.height() ? QPageLayout::Landscape : QPageLayout::Portrait);
    QPrintDialog dialog(printer.get(), window());
    dialog.setMinMax(1, BookLayout(book).pageCount());
    if (dialog.exec() != QDialog::Accepted)
        return;
    printer->setFullPage(true);
    if (book.settings.isGrey)
        printer->setColorMode(QPrinter::GrayScale);
    m_exporter.start([printer, book](const Control& control) { return printBook(*printer, book, control); },
                     [this](bool isPrinted) {
                         if (!isPrinted)
                             say(Banner::Tone::Error, tr("The book could not be printed. Export a PDF instead."));
                     });
}

} // namespace gridwright
