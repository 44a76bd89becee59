#pragma once

#include "core/grid/reshape.h"
#include "io/files/file_path.h"

#include <QDialog>

#include <memory>
#include <variant>

namespace gridwright {

namespace Ui {
class NewDialog;
}

/// A gallery of things to start with: a blank grid of each kind, a generated maze, a book, the examples and the recent
/// files.
class NewDialog : public QDialog {
    Q_OBJECT

public:
    struct GeneratedMaze {
        LatticePlan rooms; ///< Only its kind and its floors count.
    };
    struct Example {
        QString name;
    };
    struct MixedBook {};
    using Choice = std::variant<BlankKind, GeneratedMaze, MixedBook, Example, FilePath>;

    /// The data of each action in `examples` is the example's name.
    NewDialog(const QList<QAction*>& examples, QWidget* parent);
    ~NewDialog() override;

    Choice choice() const;
    /// This is the size for a blank grid.
    GridSize gridSize() const;

private:
    void addBlankGrids();
    void addGeneratedMazes();
    void addBook();
    void addExamples(const QList<QAction*>& examples);
    void addRecentFiles();
    /// Returns the data for the choice's item.
    int keep(Choice choice);
    void showChoice();

    std::unique_ptr<Ui::NewDialog> m_ui;
    std::vector<Choice> m_choices;
};

} // namespace gridwright
