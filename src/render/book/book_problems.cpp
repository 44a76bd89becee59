#include "render/book/book_problems.h"

#include "render/book/book_pages.h"

#include <QCoreApplication>
#include <QFontMetrics>
#include <QLocale>
#include <QRawFont>

namespace gridwright {

namespace {

class BookProblemText {
    Q_DECLARE_TR_FUNCTIONS(BookProblemText)
};

/// Returns the first few letters of the text for which `has` is false, each only once.
template <typename Has>
QString lackingLetters(const QString& text, Has has)
{
    constexpr std::size_t mostNamed = 8;
    std::u32string lacking;
    for (const char32_t letter : text.toStdU32String()) {
        const bool isInvisible = QChar::isSpace(letter) || QChar::category(letter) == QChar::Other_Format ||
                                 QChar::category(letter) == QChar::Mark_NonSpacing;
        if (!isInvisible && lacking.size() < mostNamed && lacking.find(letter) == std::u32string::npos && !has(letter))
            lacking += letter;
    }
    return QString::fromStdU32String(lacking);
}

/// Returns a sentence if the book's font cannot print the text. The system's font is free to borrow from others.
std::optional<QString> whyLettersLack(const BookSettings& settings, const QString& text)
{
    const QFont font = fontOfBook(settings);
    const QFontMetrics withSubstitutes(font);
    const QString unknown = lackingLetters(text, [&](char32_t letter) { return withSubstitutes.inFontUcs4(letter); });
    if (!unknown.isEmpty())
        return BookProblemText::tr("No font on this computer has the letters “%1”, so they cannot be printed. "
                                   "Install a font that has them, or change the title.")
            .arg(unknown);
    if (settings.font.isEmpty())
        return std::nullopt;
    const QRawFont alone = QRawFont::fromFont(font);
    const QString borrowed = lackingLetters(text, [&](char32_t letter) { return alone.supportsCharacter(letter); });
    if (borrowed.isEmpty())
        return std::nullopt;
    return BookProblemText::tr("The font %1 lacks the letters “%2”, so they are printed in another font.")
        .arg(settings.font, borrowed);
}

std::optional<QString> whyTooFine(const Board& board, const BookLayout& layout)
{
    // A pencil needs this much, in millimetres.
    constexpr double narrowestCorridor = 1.8;
    const GridSize drawn = board.drawnSize();
    const QSizeF space = layout.spaceForMaze();
    const QSizeF turned = layout.turns(drawn, BookPage::Kind::Puzzles) ? space.transposed() : space;
    const int cellsPerCorridor = board.tiling.hasLatticePassages() || hasPosts(board) ? 2 : 1;
    const double corridor = cellsPerCorridor * std::min(turned.width() / drawn.width, turned.height() / drawn.height);
    if (corridor >= narrowestCorridor)
        return std::nullopt;
    return BookProblemText::tr("The maze is too fine for its page: its corridors are %1 mm wide. Use a smaller maze, "
                               "larger pages, or fewer mazes on a page.")
        .arg(QLocale().toString(std::floor(corridor * 10) / 10, 'f', 1));
}

} // namespace

QString onPage(int page, const QString& text)
{
    return BookProblemText::tr("Page %1: %2").arg(page + 1).arg(text);
}

QString BookProblem::sentence() const
{
    return onPage(page, text);
}

std::optional<BookProblem> whyNoRoom(const BookLayout& layout)
{
    const auto lacksRoom = [&layout](BookPage::Kind kind, double leastMillimetres) {
        const QSizeF space = layout.spaceForMaze(kind);
        return std::min(space.width(), space.height()) < leastMillimetres;
    };
    constexpr double leastForPuzzle = 20;
    constexpr double leastForAnswer = 10;
    const bool hasNoRoomForPuzzle = lacksRoom(BookPage::Kind::Puzzles, leastForPuzzle);
    if (!hasNoRoomForPuzzle && !lacksRoom(BookPage::Kind::Answers, leastForAnswer))
        return std::nullopt;
    return BookProblem{.page = hasNoRoomForPuzzle ? layout.pageOfMaze(0) : layout.firstAnswerPage(),
                       .text = BookProblemText::tr("The margins leave no room for a maze. Make the margin or the "
                                                   "gutter smaller, or the page larger."),
                       .stopsPrinting = true};
}

std::vector<BookProblem> problemsOf(const Book& book)
{
    const BookLayout layout(book);
    if (book.mazes.empty())
        return {{.text = BookProblemText::tr("The book has no mazes."), .stopsPrinting = true}};
    if (const std::optional<BookProblem> problem = whyNoRoom(layout))
        return {*problem};

    std::vector<BookProblem> problems;
    const auto warn = [&problems](int page, const std::optional<QString>& text) {
        if (text)
            problems.push_back({.page = page, .text = *text});
    };
    BookSettings settings = book.settings;
    if (!settings.font.isEmpty() && !isInstalledFont(settings.font)) {
        warn(0, BookProblemText::tr("The font %1 is not installed, so another one is used.").arg(settings.font));
        settings.font.clear();
    }
    warn(0, whyLettersLack(settings, settings.title + (settings.hasCover ? settings.author : QString())));
    for (int index = 0; index < book.count(); ++index) {
        const BookMaze& maze = book.mazes[index];
        const int page = layout.pageOfMaze(index);
        if (!maze.solved->flaw.isEmpty())
            problems.push_back({.page = page, .text = maze.solved->flaw, .stopsPrinting = true});
        warn(page, whyTooFine(maze.board(), layout));
        if (!maze.title.isEmpty())
            warn(page, whyLettersLack(settings, maze.title));
    }
    std::ranges::stable_sort(problems, std::greater(), &BookProblem::stopsPrinting);
    return problems;
}

} // namespace gridwright
