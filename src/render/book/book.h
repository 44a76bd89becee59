#pragma once

#include "core/generator/variation.h"
#include "io/formats/book_limits.h"
#include "io/formats/length.h"
#include "io/messages/audience.h"
#include "render/print_style.h"
#include "render/scene/overlay.h"

#include <QImage>
#include <QSizeF>

namespace gridwright {

/// A maze together with its answer. It never changes, so books and their undo steps share it.
struct SolvedMaze {
    /// Larger mazes are not legible on paper.
    static constexpr int longestSide = 301;

    Puzzle puzzle;
    Overlay answer;
    std::int64_t difficulty = 0; ///< See difficultyInRooms().
    QString flaw;                ///< Says why it has no answer. It is empty if it has one.

    /// Clears any route that is drawn in the cells, and solves the maze. A maze without an answer is no error, because
    /// the user may still be drawing it. The error is a sentence, which says that the maze is too large.
    static Expected<std::shared_ptr<const SolvedMaze>, QString> of(Puzzle puzzle, const Control& control = {});
    /// The same for a maze whose size has been checked.
    static std::shared_ptr<const SolvedMaze> ofFitting(Puzzle puzzle, const Control& control = {});
    /// Returns a sentence if a drawing of that size is too large for a book.
    static std::optional<QString> whyTooLarge(GridSize drawn);
};

/// One numbered maze of a book.
struct BookMaze {
    std::shared_ptr<const SolvedMaze> solved;
    QString title;
    std::optional<Difficulty> level;
    Carving carving;
    bool isOwn = false; ///< The user brought or drew it.
    /// Tells this maze from the others while it is moved and changed. It is not saved.
    std::uint64_t id = newId();

    static std::uint64_t newId();
    const Board& board() const { return solved->puzzle.board; }
    bool operator==(const BookMaze&) const = default;
};

/// The picture at the start or at the goal. There is none if both fields are empty.
struct EndPicture {
    QString name; ///< One of endPictureNames().
    QImage own;

    bool operator==(const EndPicture&) const = default;
};

struct BookSettings {
    static constexpr std::array perPageChoices{1, 2, 4, 6};

    QString title;
    QString author;
    QSizeF trim{210, 297};        ///< The size of a page after cutting, in millimetres.
    std::optional<Length> margin; ///< Unless it is set, it suits the page.
    Length gutter;                ///< It is added to the inner margin of facing pages.
    Length bleed;                 ///< The paper that is cut off on each of the four sides.
    int perPage = 1;
    bool hasCover = true;
    bool hasNameLine = true;
    bool isGrey = false;
    QString font; ///< A family, or empty for the system's.
    PrintStyle style;
    EndPicture startPicture;
    EndPicture goalPicture;

    bool operator==(const BookSettings&) const = default;
};

/// All that is needed to print a book. Copying one is cheap, and makes a snapshot.
struct Book {
    BookSettings settings;
    std::vector<BookMaze> mazes;

    static QString tooManyMazesText();

    int count() const { return static_cast<int>(mazes.size()); }
    /// Returns the place of the maze with that id, if the book has it.
    std::optional<int> indexOf(std::uint64_t id) const;
    void insert(int index, BookMaze maze);
    /// Moves one maze, so that it has the index `to` afterwards.
    void move(int from, int to);
    /// Sorts the mazes from easy to hard, and their levels with them.
    void sortByDifficulty();

    bool operator==(const Book&) const = default;
};

} // namespace gridwright
