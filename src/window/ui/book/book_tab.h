#pragma once

#include "render/book/book_mazes.h"
#include "render/book/book_problems.h"
#include "window/ui/book/book_filing.h"
#include "window/ui/dialogs/progress_ticker.h"

#include <QWidget>

namespace gridwright {

namespace Ui {
class BookTab;
class MainWindow;
} // namespace Ui
class PageList;

/// The content of a book's tab: its pages, its settings, and what is wrong with it.
class BookTab : public QWidget {
    Q_OBJECT

public:
    explicit BookTab(std::unique_ptr<BookDocument> document);
    ~BookTab() override;

    BookDocument& document() const { return *m_document; }
    const Book& book() const { return m_document->book(); }
    BookFiling& filing() const { return *m_filing; }
    Banner& banner() const;
    PageList& pages() const;
    /// Gives the buttons and the context menu the main window's actions.
    void offerActions(const Ui::MainWindow& window);
    void editMazeTitle();
    bool isBusy() const;
    /// Whether a problem is known that stops the printing.
    bool isUnprintable() const { return !m_problems.empty() && m_problems.front().stopsPrinting; }

    /// The kind of mazes that the book was started with, unless they were mixed. It is not saved.
    std::optional<Recipe> recipe;

signals:
    /// The document, the current maze or the problems have changed.
    void changed();
    void remarked(const QString& text);
    /// The user wants the generated mazes made again, for the present size of the pages.
    void refittingRequested();

protected:
    void changeEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void showBook();
    void showCurrentMaze();
    void showProblems();
    void showProgress();
    void offerRefitting();
    void cancel();

    std::unique_ptr<BookDocument> m_document;
    std::unique_ptr<Ui::BookTab> m_ui;
    BookFiling* m_filing = nullptr;
    std::vector<BookProblem> m_problems;
    Worker m_checker;
    ProgressTicker m_progressTicker;
};

} // namespace gridwright
