#pragma once

#include "render/book/book_mazes.h"

#include <QDialog>

namespace gridwright {

namespace Ui {
class MazeOrderDialog;
}

/// Asks how many mazes to generate for a book, and how large. It remembers the answers.
class MazeOrderDialog : public QDialog {
    Q_OBJECT

public:
    /// `recipe` is the kind that the user may choose instead of a mix.
    MazeOrderDialog(std::optional<Recipe> recipe, int count, QWidget* parent);
    ~MazeOrderDialog() override;

    MazeOrder order() const;
    /// Whether the new mazes take the place of those that were generated before.
    bool replaces() const;

    /// Returns an order for that kind, or for a mix, with a new seed.
    static MazeOrder usualOrder(std::optional<Recipe> recipe, int count);

private:
    void showFields();

    std::unique_ptr<Ui::MazeOrderDialog> m_ui;
    std::optional<Recipe> m_recipe;
};

} // namespace gridwright
