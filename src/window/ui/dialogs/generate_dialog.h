#pragma once

#include "core/generator/making.h"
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
    /// Returns a maze that is ready for a tab, or the reason why there is none. Its recording is empty unless the user
    /// wants to watch. It may run on another thread.
    using Maker = std::function<Expected<Making, GenerateError>(const Control&)>;

    GenerateDialog(MazeDrawing drawing, QWidget* parent);
    ~GenerateDialog() override;

    /// Takes the kind of rooms and the floors from the plan.
    void chooseRooms(const LatticePlan& plan);

    /// Suits the buttons to a maze that goes into an open book.
    void askForBook();

    Maker maker() const;
    Expected<Recipe, GenerateError> recipe() const { return recipeMaker()(); }
    /// Whether the user asked for many mazes of this kind in a book.
    bool wantsBook() const { return m_wantsBook; }
    /// Returns the name for the maze's tab.
    QString mazeName() const;

private:
    using RecipeMaker = std::function<Expected<Recipe, GenerateError>()>;
    using MazeMaker = std::function<Expected<Making, GenerateError>(const GenerateOptions&, const Control&)>;

    QString shape() const;
    bool hasDrawnShape() const;
    /// It is empty for one floor of squares.
    std::optional<LatticePlan> latticePlan() const;
    RecipeMaker recipeMaker() const;
    MazeMaker mazeMaker() const;
    /// Sets the rooms of a lattice, or else the cells, without taking that as the user's choice.
    void offerSize(GridSize size);
    void offerUsualRooms();
    void offerWhatSuitsRooms();
    void showFields();
    void chooseShape();
    void choosePicture();
    void shuffle();
    void updatePreview();

    std::unique_ptr<Ui::GenerateDialog> m_ui;
    MazeDrawing m_drawing;
    QImage m_picture;
    bool m_isWatched = false;
    bool m_isSizeChosen = false; ///< Until the user changes the size, it grows to what the shape needs.
    bool m_wantsBook = false;
    ProgressTicker m_progressTicker;
};

} // namespace gridwright
