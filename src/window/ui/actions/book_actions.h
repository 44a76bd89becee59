#pragma once

#include "window/ui/actions/actions.h"
#include "window/ui/book/book_tab.h"

namespace gridwright {

/// Starts a book, and works on the mazes of the current one.
class BookActions : public Actions {
    Q_OBJECT

public:
    explicit BookActions(Workbench& bench);

    void refresh() override;

    /// Opens a new book of that kind of mazes, or of mixed ones.
    static void startBook(DocumentTabs& tabs, const std::optional<Recipe>& recipe);

private:
    enum class Placing { Add, Replace };

    void connectToBook(QAction* action, std::function<void(BookTab&)> use);
    /// `use` also gets the index of the current maze.
    void connectToMaze(QAction* action, std::function<void(BookTab&, int)> use);
    void listOpenGrids(QMenu& menu, Placing placing);
    void addGeneratedMaze(BookTab& tab);
    void addFiles(BookTab& tab);
    void draw(BookTab& tab, int index);
};

} // namespace gridwright
