#pragma once

#include "window/document/book/book_document.h"
#include "window/ui/filing.h"

namespace gridwright {

/// Adds to Filing what only books need: their file name, the PDF, and printing.
class BookFiling : public Filing {
    Q_OBJECT

public:
    BookFiling(BookDocument& document, Banner& banner, QWidget* parent);

    bool saveAs() override;
    /// Asks for a file, and writes the pages in a worker.
    void exportPdf();
    /// Asks for a printer, and sends it the pages from a worker.
    void print();
    Worker& exporter() { return m_exporter; }

    /// Tells whether another tab has that file open.
    std::function<bool(const FilePath&)> isOpenElsewhere;

private:
    FilePath ownPath() const;

    BookDocument& m_book;
    Worker m_exporter;
};

} // namespace gridwright
