#pragma once

#include "render/silhouette.h"
#include "window/ui/dialogs/progress_ticker.h"

#include <QDialog>

namespace gridwright {

namespace Ui {
class GenerateDialog;
}

/// Asks what maze to generate, with a live preview, and remembers the answers.
class GenerateDialog : public QDialog {
    Q_OBJECT

public:
    /// The open grid, which can be the shape or hold the line. It has no cells where none is open.
    struct Drawing {
        Board board;
        Area selection;
    };
    /// A maze that is ready for a tab, or why there is none. It may run on another thread.
    using Maker = std::function<Expected<Board, GenerateError>(const Control&)>;

    GenerateDialog(Drawing drawing, QWidget* parent);
    ~GenerateDialog() override;

    Maker maker() const;
    /// For its tab.
    QString mazeName() const;

private:
    using RecipeMaker = std::function<Expected<Recipe, GenerateError>()>;

    void listShapes();
    QString shape() const;
    RecipeMaker recipeMaker() const;
    void chooseShape();
    void choosePicture();
    void shuffle();
    void updatePreview();
    void makeBooklet();

    std::unique_ptr<Ui::GenerateDialog> m_ui;
    Drawing m_drawing;
    QImage m_picture;
    ProgressTicker m_progressTicker;
};

} // namespace gridwright
