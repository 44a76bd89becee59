#include "render/book/booklet.h"

#include "core/analysis/route_measures.h"
#include "core/search/solve.h"
#include "io/messages/job_messages.h"
#include "render/scene/scene.h"

#include <QBuffer>
#include <QCoreApplication>
#include <QLocale>
#include <QPainter>
#include <QPdfWriter>

#include <map>

namespace gridwright {
namespace {

class BookletText {
    Q_DECLARE_TR_FUNCTIONS(BookletText)
};

// These lengths are multiples of lineOfSheet().
constexpr double headerHeight = 1.8;
constexpr double footerHeight = 1.2;
constexpr double captionHeight = 1.2;
constexpr QSizeF gapBetweenMazes(1.4, 0.5);
constexpr double smallTextHeight = 0.65;

/// Returns the height of one line of text on the page. All other lengths are derived from it.
double lineOfSheet(QSizeF sheet)
{
    constexpr int linesPerPage = 44;
    return std::max(sheet.width(), sheet.height()) / linesPerPage;
}

/// Returns the rectangles of a page's mazes, between the header and the footer. Each includes the maze's caption.
std::vector<QRectF> slotsOf(const QRectF& sheet, int count)
{
    const double line = lineOfSheet(sheet.size());
    const QRectF body = sheet.adjusted(0, headerHeight * line, 0, -footerHeight * line);
    const int fewer = count >= 4 ? 2 : 1;
    const int columns = sheet.width() > sheet.height() ? count / fewer : fewer;
    const int rows = count / columns;
    const QSizeF gap = gapBetweenMazes * line;
    const QSizeF size((body.width() + gap.width()) / columns - gap.width(),
                      (body.height() + gap.height()) / rows - gap.height());
    std::vector<QRectF> places;
    for (int row = 0; row < rows; ++row) {
        for (int column = 0; column < columns; ++column)
            places.emplace_back(body.topLeft() + QPointF(column * (size + gap).width(), row * (size + gap).height()),
                                size);
    }
    return places;
}

QSizeF spaceForMaze(const QPageLayout& layout, int perPage)
{
    const QRectF sheet = layout.paintRect();
    return slotsOf(sheet, perPage).front().size() - QSizeF(0, captionHeight * lineOfSheet(sheet.size()));
}

GridSize sizeOfMaze(const BookletOptions& options, QSizeF space, int index)
{
    const double share = options.count == 1 ? 0.5 : index / (options.count - 1.0);
    const auto between = [share](double first, double last) { return qRound(first + (last - first) * share); };
    if (options.sizes)
        return {between(options.sizes->first.width, options.sizes->second.width),
                between(options.sizes->first.height, options.sizes->second.height)};
    // The rooms shrink from the first maze to the last: from wide enough for a crayon to wide enough for a pencil.
    const double largestMillimetres = options.recipe.shape ? 11 : 16;
    const double smallestMillimetres = options.perPage == 1 ? 5.5 : 4.5;
    const int leastRoomsPerSide = options.recipe.shape ? 12 : 7;
    constexpr double rowsForArrows = 2.3;
    const double widest = std::min(largestMillimetres, std::min(space.width(), space.height()) / leastRoomsPerSide);
    const int across = between(space.width() / widest, space.width() / smallestMillimetres);
    return {2 * across + 1, 2 * qRound(across * space.height() / space.width() - rowsForArrows) + 1};
}

/// Writes one line of text, which is shortened if it does not fit.
void writeLine(QPainter& painter, const QRectF& rect, const QString& text, double height, int alignment,
               QFont::Weight weight = QFont::Normal)
{
    QFont font = painter.font();
    font.setPixelSize(std::max(qRound(height), 1));
    font.setWeight(weight);
    painter.setFont(font);
    painter.setPen(Qt::black);
    painter.drawText(rect, alignment | Qt::AlignVCenter,
                     painter.fontMetrics().elidedText(text, Qt::ElideRight, qRound(rect.width())));
}

void drawNameLine(QPainter& painter, const QRectF& rect, double height)
{
    const QString label = BookletText::tr("Name:");
    writeLine(painter, rect, label, height, Qt::AlignLeft);
    const double baseline = rect.center().y() + height * 0.4;
    painter.setPen(QPen(Qt::black, height / 20));
    painter.drawLine(
        QLineF(rect.left() + painter.fontMetrics().horizontalAdvance(label + u' '), baseline, rect.right(), baseline));
}

Difficulty difficultyAt(int index, int count)
{
    return count == 1 ? Difficulty::Medium : static_cast<Difficulty>(std::min(3 * index / (count - 1), 2));
}

} // namespace

QPageSize usualPaper()
{
    static const QStringList letterCountries{"BZ", "CA", "CL", "CO", "CR", "GT", "MX",
                                             "NI", "PA", "PH", "PR", "SV", "US", "VE"};
    QLocale locale = QLocale::system();
    for (const char* variable : {"LANG", "LC_PAPER", "LC_ALL"}) {
        if (!qEnvironmentVariableIsEmpty(variable))
            locale = QLocale(qEnvironmentVariable(variable));
    }
    return letterCountries.contains(QLocale::territoryToCode(locale.territory())) ? QPageSize::Letter : QPageSize::A4;
}

Expected<Booklet, QString> Booklet::make(const BookletOptions& options, Audience audience, const Control& control)
{
    Booklet booklet(options);
    constexpr QMarginsF margins(15, 15, 15, 13);
    booklet.m_layout = {options.paper, QPageLayout::Portrait, margins, QPageLayout::Millimeter};
    const QSizeF portraitSpace = spaceForMaze(booklet.m_layout, options.perPage);

    constexpr int triesPerMaze = 20;
    std::multimap<std::int64_t, Page> byDifficulty;
    std::uint64_t seed = options.recipe.options.seed;
    for (int tries = 0; std::ssize(byDifficulty) < options.count; ++tries, ++seed) {
        const auto index = static_cast<int>(byDifficulty.size());
        if (tries == options.count * triesPerMaze)
            return BookletText::tr(
                "There are not that many different mazes of this size. Make them larger, or ask for fewer.");
        const GridSize size = sizeOfMaze(options, portraitSpace, index);
        Recipe recipe = options.recipe;
        if (recipe.options.lattice)
            recipe.options.lattice = latticePlanOfSize(*recipe.options.lattice, size);
        GenerateOptions next = recipe.at(size);
        if (std::max(sizeOf(next).width, sizeOf(next).height) > BookletOptions::longestSide)
            return BookletText::tr("A maze in a booklet can have up to %1 cells a side.")
                .arg(BookletOptions::longestSide);
        next.seed = seed;
        next.difficulty = next.difficulty.value_or(difficultyAt(index, options.count));
        const auto maze = generate(next, {control.stop});
        if (!maze || !control.proceed(0.5 * index / options.count))
            return describe(maze ? GenerateError{GenerateError::Kind::Cancelled} : maze.error(), audience);
        if (std::ranges::any_of(byDifficulty, [&maze](const auto& known) { return known.second.board == *maze; }))
            continue;
        const Solution solution = *solve(*maze);
        byDifficulty.emplace(
            measuresOf(Movement(*maze), solution.route, solution.end).tenthsOfDifficulty(),
            Page{.board = *maze, .overlay = overlayOf({.route = solution.route}, {}), .style = options.style});
    }
    for (auto& [difficulty, page] : byDifficulty) {
        // Red stands out among the walls, and prints as a distinct grey in black and white.
        constexpr QRgb red = 0xffef4435;
        page.style.routeColour = page.style.routeColour.value_or(red);
        booklet.m_answers.push_back(std::move(page));
    }

    QPageLayout landscape = booklet.m_layout;
    landscape.setOrientation(QPageLayout::Landscape);
    const GridSize last = booklet.m_answers.back().board.drawnSize();
    constexpr double leastGainForLandscape = 1.3;
    if (shareCovered(last, spaceForMaze(landscape, options.perPage)) >
        leastGainForLandscape * shareCovered(last, portraitSpace))
        booklet.m_layout = landscape;
    return booklet;
}

void Booklet::drawCover(QPainter& painter, const QRectF& sheet) const
{
    const double line = lineOfSheet(sheet.size());
    const QRectF head(sheet.left(), sheet.top() + line, sheet.width(), sheet.height() * 0.19);
    const QString title = m_options.title.isEmpty() ? BookletText::tr("Mazes") : m_options.title;
    constexpr int flags = Qt::AlignCenter | int{Qt::TextWordWrap};
    QFont font = painter.font();
    font.setBold(true);
    for (int size = qRound(3 * line); size >= std::max(line * 0.6, 1.0); size = size * 9 / 10) {
        font.setPixelSize(size);
        painter.setFont(font);
        if (head.contains(painter.boundingRect(head, flags, title)))
            break;
    }
    painter.setPen(Qt::black);
    painter.drawText(head, flags, title);
    const QString contents =
        m_options.count == 1 ? BookletText::tr("With the answer at the back")
        : m_options.recipe.options.difficulty
            ? BookletText::tr("%n mazes, with the answers at the back", nullptr, m_options.count)
            : BookletText::tr("%n mazes from easy to hard, with the answers at the back", nullptr, m_options.count);
    writeLine(painter, {head.bottomLeft(), QSizeF(head.width(), 2 * line)}, contents, 0.85 * line, Qt::AlignHCenter);

    // The cover shows a maze that is not in the booklet, so that it gives no answer away.
    const Recipe ornament{{.seed = m_options.recipe.options.seed, .ends = EndPlacement::Openings},
                          Silhouette::builtIn("circle")};
    constexpr GridSize ornamentSize{37, 37};
    const Board maze = *generate(ornament.at(ornamentSize));
    const QRectF middle(QPointF(sheet.left() + 2 * line, head.bottom() + 3 * line),
                        QPointF(sheet.right() - 2 * line, sheet.bottom() - 5 * line));
    drawPage(
        painter, middle,
        {.board = maze, .overlay = overlayOf({.route = solve(maze)->route}, {}), .style = m_answers.front().style});
    drawNameLine(painter,
                 {sheet.left() + sheet.width() * 0.15, sheet.bottom() - 3 * line, sheet.width() * 0.7, 2 * line}, line);
}

void Booklet::draw(QPainter& painter, const QRectF& sheet, int page) const
{
    if (page == 0)
        return drawCover(painter, sheet);
    const double line = lineOfSheet(sheet.size());
    const bool isAnswerPage = page > m_options.puzzlePages();
    const QRectF head(sheet.topLeft(), QSizeF(sheet.width() * 0.55, 1.3 * line));
    writeLine(painter, head, isAnswerPage ? BookletText::tr("Answers") : m_options.title,
              (isAnswerPage ? 1 : smallTextHeight) * line, Qt::AlignLeft, isAnswerPage ? QFont::Bold : QFont::Normal);
    if (!isAnswerPage)
        drawNameLine(painter,
                     {QPointF(sheet.left() + sheet.width() * 0.6, head.top()), QPointF(sheet.right(), head.bottom())},
                     smallTextHeight * line);
    writeLine(painter, {sheet.left(), sheet.bottom() - line, sheet.width(), line}, QString::number(page + 1),
              smallTextHeight * line, Qt::AlignHCenter);

    const int perPage = isAnswerPage ? m_options.answersPerPage() : m_options.perPage;
    int index = (page - 1 - (isAnswerPage ? m_options.puzzlePages() : 0)) * perPage;
    for (const QRectF& slot : slotsOf(sheet, perPage)) {
        if (index == m_options.count)
            break;
        Page maze = m_answers[index];
        if (!isAnswerPage)
            maze.overlay = {};
        // If the maze is shorter than its slot, the caption moves down with it.
        const QSizeF space = slot.size() - QSizeF(0, captionHeight * line);
        const GridSize cells = maze.board.drawnSize();
        const double height = std::min(space.height(), space.width() * (cells.height + 6) / cells.width);
        const QRectF caption(slot.left(), slot.top() + (space.height() - height) / 3, slot.width(),
                             captionHeight * line);
        writeLine(painter, caption, BookletText::tr("Maze %1").arg(index + 1), (perPage == 1 ? 1 : 0.75) * line,
                  Qt::AlignLeft, QFont::Bold);
        if (!isAnswerPage)
            writeLine(
                painter, caption,
                difficultyTitle(m_options.recipe.options.difficulty.value_or(difficultyAt(index, m_options.count))),
                smallTextHeight * line, Qt::AlignRight);
        drawPage(painter, {caption.bottomLeft(), QSizeF(space.width(), height)}, maze);
        ++index;
    }
}

QByteArray Booklet::pdf(const Control& control) const
{
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter writer(&buffer);
    writer.setCreator(QStringLiteral("Gridwright"));
    writer.setTitle(m_options.title);
    writer.setPageLayout(m_layout);
    requireMemoryForShapes();
    QPainter painter(&writer);
    for (int page = 0; page < m_options.pageCount(); ++page) {
        if (!control.proceed(0.5 + 0.5 * page / m_options.pageCount()))
            return {};
        if (page > 0)
            writer.newPage();
        draw(painter, QRectF(0, 0, writer.width(), writer.height()), page);
    }
    painter.end();
    return buffer.data();
}

} // namespace gridwright
