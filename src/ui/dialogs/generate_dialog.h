#pragma once

#include "document/work/worker.h"
#include "generator/generate.h"

#include <QDialog>
#include <QTimer>

namespace gridwright {

namespace Ui {
class GenerateDialog;
}

/// Asks what maze to generate, with a live preview. It also saves booklets.
class GenerateDialog : public QDialog {
    Q_OBJECT

public:
    explicit GenerateDialog(QWidget* parent);
    ~GenerateDialog() override;

    GenerateOptions options() const;

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void shuffle();
    void startPreview();
    void saveBooklet();
    void showProgress();

    std::unique_ptr<Ui::GenerateDialog> m_ui;
    QTimer m_previewDelay;
    QTimer m_progressTicker;
    Worker m_previewer;
    Worker m_binder;
};

} // namespace gridwright
