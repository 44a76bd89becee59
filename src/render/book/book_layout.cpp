#include "render/book/book_layout.h"

#include "render/export/page.h"

namespace gridwright {

namespace {

// These lengths are multiples of BookLayout::line(). The sizes of generated mazes follow from them and from the usual
// margins, so a change would give a seed other mazes.
constexpr double headerLines = 1.8;
constexpr double footerLines = 1.2;
constexpr double captionLines = 1.2;
constexpr QSizeF linesBetweenMazes(1.4, 0.5);

constexpr double leastGainOfTurning = 1.3;

QMarginsF marginsOf(const BookSettings& settings)
{
    if (settings.margin)
        return QMarginsF() + settings.margin->millimetres;
    constexpr QMarginsF usualMargins(15, 15, 15, 13);
    constexpr double narrowestPageForThem = 175;
    return usualMargins * std::min(std::min(settings.trim.width(), settings.trim.height()) / narrowestPageForThem, 1.0);
}

} // namespace

BookLayout::BookLayout(const BookSettings& settings, int mazes)
    : m_withinMargins(QRectF({}, settings.trim) - marginsOf(settings)), m_gutter(settings.gutter.millimetres),
      m_perPage(settings.perPage), m_coverPages(settings.hasCover ? 1 : 0), m_mazes(mazes)
{
}

int BookLayout::slotsPerPage(BookPage::Kind kind) const
{
    return kind == BookPage::Kind::Answers ? answersPerPage() : m_perPage;
}

BookPage BookLayout::page(int index) const
{
    if (index < m_coverPages)
        return {};
    const bool hasAnswers = index >= firstAnswerPage();
    const BookPage::Kind kind = hasAnswers ? BookPage::Kind::Answers : BookPage::Kind::Puzzles;
    const int first = (index - (hasAnswers ? firstAnswerPage() : m_coverPages)) * slotsPerPage(kind);
    return {.kind = kind, .firstMaze = first, .mazes = std::min(slotsPerPage(kind), m_mazes - first)};
}

QRectF BookLayout::sheetOf(int index) const
{
    const bool isOnTheRight = index % 2 == 0;
    return isOnTheRight ? m_withinMargins.adjusted(m_gutter, 0, 0, 0) : m_withinMargins.adjusted(0, 0, -m_gutter, 0);
}

double BookLayout::line() const
{
    constexpr int linesPerPage = 44;
    return std::max({sheetOf(0).width(), sheetOf(0).height(), 0.0}) / linesPerPage;
}

double BookLayout::captionHeight() const
{
    return captionLines * line();
}

std::vector<QRectF> BookLayout::slotsIn(const QRectF& sheet, int count) const
{
    const QRectF body = sheet.adjusted(0, headerLines * line(), 0, -footerLines * line());
    const int fewer = count >= 4 ? 2 : 1;
    const int columns = sheet.width() > sheet.height() ? count / fewer : fewer;
    const int rows = count / columns;
    const QSizeF gap = linesBetweenMazes * line();
    const QSizeF size((body.width() + gap.width()) / columns - gap.width(),
                      (body.height() + gap.height()) / rows - gap.height());
    const QSizeF pitch = size + gap;
    std::vector<QRectF> places;
    for (int row = 0; row < rows; ++row) {
        for (int column = 0; column < columns; ++column)
            places.emplace_back(body.topLeft() + QPointF(column * pitch.width(), row * pitch.height()), size);
    }
    return places;
}

std::vector<QRectF> BookLayout::slotsOf(int index) const
{
    const BookPage content = page(index);
    std::vector<QRectF> places = slotsIn(sheetOf(index), slotsPerPage(content.kind));
    places.resize(content.mazes);
    return places;
}

QSizeF BookLayout::spaceForMaze(BookPage::Kind kind) const
{
    return slotsIn(sheetOf(0), slotsPerPage(kind)).front().size() - QSizeF(0, captionHeight());
}

bool BookLayout::turns(GridSize drawn, BookPage::Kind kind) const
{
    // A shape such as a heart is only a little wide, and stays upright. Where a turned maze would disturb the others on
    // its page, it must be wider still.
    const double leastProportion = slotsPerPage(kind) == 1 ? 1.3 : 2;
    const QSizeF space = spaceForMaze(kind);
    return drawn.width > leastProportion * drawn.height &&
           shareCovered(drawn, space.transposed()) > leastGainOfTurning * shareCovered(drawn, space);
}

QSizeF trimSuitingMazes(const Book& book)
{
    if (book.mazes.empty())
        return book.settings.trim;
    BookSettings turned = book.settings;
    turned.trim.transpose();
    const auto shareOn = [drawn = book.mazes.back().board().drawnSize()](const BookSettings& settings) {
        return shareCovered(drawn, BookLayout(settings, 1).spaceForMaze());
    };
    return shareOn(turned) > leastGainOfTurning * shareOn(book.settings) ? turned.trim : book.settings.trim;
}

} // namespace gridwright
