#pragma once

#include "render/book/booklet.h"
#include "window/document/work/worker.h"
#include "window/ui/dialogs/progress_ticker.h"

#include <QDialog>

namespace gridwright {

namespace Ui {
class BookletDialog;
}

/// Lays out a booklet of a recipe's mazes, shows its pages, and saves it as a PDF.
class BookletDialog : public QDialog {
    Q_OBJECT

public:
    BookletDialog(Recipe recipe, QWidget* parent);
    ~BookletDialog() override;

private:
    BookletOptions options() const;
    void updatePreview();
    void save();

    std::unique_ptr<Ui::BookletDialog> m_ui;
    Recipe m_recipe;
    ProgressTicker m_progressTicker;
    Worker m_pdfWriter;
};

} // namespace gridwright
