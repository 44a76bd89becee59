#pragma once

#include "render/silhouette.h"
#include "window/ui/dialogs/maze_choices.h"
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
    /// Returns a maze that is ready for a tab, or the reason why there is none. It may run on another thread.
    using Maker = std::function<Expected<Board, GenerateError>(const Control&)>;

    GenerateDialog(MazeDrawing drawing, QWidget* parent);
    ~GenerateDialog() override;

    Maker maker() const;
    /// Returns the name for the maze's tab.
    QString mazeName() const;

private:
    using RecipeMaker = std::function<Expected<Recipe, GenerateError>()>;

    QString shape() const;
    RecipeMaker recipeMaker() const;
    void chooseShape();
    void choosePicture();
    void shuffle();
    void updatePreview();
    void makeBooklet();

    std::unique_ptr<Ui::GenerateDialog> m_ui;
    MazeDrawing m_drawing;
    QImage m_picture;
    ProgressTicker m_progressTicker;
};

} // namespace gridwright
