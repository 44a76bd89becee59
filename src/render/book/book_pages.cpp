#include "render/book/book_pages.h"

#include "io/messages/job_messages.h"
#include "render/book/book_problems.h"
#include "render/book/end_pictures.h"
#include "render/book/maze_figure.h"

#include <QCoreApplication>
#include <QFontDatabase>
#include <QPainter>

#include <numbers>

namespace gridwright {

namespace {

class BookletText {
    Q_DECLARE_TR_FUNCTIONS(BookletText)
};

/// Qt sizes a font in whole units, so text is set in this many units for each millimetre.
constexpr double textUnits = 40;
/// In lines.
constexpr double smallTextHeight = 0.65;
constexpr QRgb paleInk = 0xff555555;
constexpr QRgb ruleInk = 0xffb0b0b0;

struct Lettering {
    double height = 0; ///< In millimetres.
    int flags = Qt::AlignLeft;
    bool isBold = false;
    QRgb ink = 0xff000000;
};

class BookPagePainter {
public:
    BookPagePainter(QPainter& painter, const Book& book, int page)
        : m_painter(painter), m_book(book), m_settings(book.settings), m_layout(book), m_page(page),
          m_sheet(m_layout.sheetOf(page)), m_line(m_layout.line())
    {
    }

    void draw()
    {
        const BookPage content = m_layout.page(m_page);
        if (whyNoRoom(m_layout))
            return;
        if (content.kind == BookPage::Kind::Cover) {
            drawCover();
            return;
        }
        drawHeaderAndFooter(content.kind);
        int index = content.firstMaze;
        for (const QRectF& slot : m_layout.slotsOf(m_page))
            drawSlot(slot, index++, content.kind);
    }

private:
    /// Text that does not fit is made smaller, and at last shortened. Returns the width that it takes.
    double write(const QRectF& rect, const QString& text, const Lettering& lettering)
    {
        const QRectF box(rect.topLeft() * textUnits, rect.size() * textUnits);
        const bool wraps = (lettering.flags & Qt::TextWordWrap) != 0;
        const int flags = lettering.flags | Qt::AlignVCenter | (wraps ? 0 : Qt::TextSingleLine | Qt::TextDontClip);
        const int smallest = std::max(qRound(0.45 * m_line * textUnits), 1);
        QFont font = fontOfBook(m_settings);
        font.setBold(lettering.isBold);
        m_painter.save();
        m_painter.scale(1 / textUnits, 1 / textUnits);
        m_painter.setPen(QColor(lettering.ink));
        QRectF taken;
        for (int size = std::max(qRound(lettering.height * textUnits), smallest); size >= smallest;
             size = size * 9 / 10) {
            font.setPixelSize(size);
            m_painter.setFont(font);
            taken = m_painter.boundingRect(box, flags, text);
            if (taken.width() <= box.width() && (!wraps || taken.height() <= box.height()))
                break;
        }
        const bool isTooLong = !wraps && taken.width() > box.width();
        m_painter.drawText(box, flags,
                           isTooLong ? m_painter.fontMetrics().elidedText(text, Qt::ElideRight, qRound(box.width()))
                                     : text);
        m_painter.restore();
        return std::min(taken.width(), box.width()) / textUnits;
    }

    void drawRule(double left, double right, double y, QRgb ink)
    {
        constexpr double width = 0.2;
        m_painter.fillRect(QRectF(left, y - width / 2, right - left, width), QColor(ink));
    }

    void drawNameLine(const QRectF& rect, double height)
    {
        const double label = write(rect, BookletText::tr("Name:"), {.height = height});
        drawRule(rect.left() + label + height / 3, rect.right(), rect.center().y() + height * 0.4, qRgb(0, 0, 0));
    }

    PrintStyle styleWithRoute() const
    {
        // Red stands out among the walls, and prints as a distinct grey in black and white.
        constexpr QRgb red = 0xffef4435;
        PrintStyle style = m_settings.style;
        style.routeColour = style.routeColour.value_or(red);
        return style;
    }

    QString contentsText() const
    {
        const std::vector<BookMaze>& mazes = m_book.mazes;
        if (mazes.size() <= 1)
            return BookletText::tr("With the answer at the back");
        const bool rises = std::ranges::is_sorted(mazes, {}, &BookMaze::level) &&
                           mazes.front().level == Difficulty::Easy && mazes.back().level == Difficulty::Hard;
        return rises ? BookletText::tr("%n mazes from easy to hard, with the answers at the back", nullptr,
                                       m_book.count())
                     : BookletText::tr("%n mazes, with the answers at the back", nullptr, m_book.count());
    }

    void drawCover()
    {
        constexpr int centred = Qt::AlignHCenter;
        const QRectF head(m_sheet.left(), m_sheet.top() + m_line, m_sheet.width(), m_sheet.height() * 0.19);
        write(head, m_settings.title.isEmpty() ? BookletText::tr("Mazes") : m_settings.title,
              {.height = 3.4 * m_line, .flags = centred | Qt::TextWordWrap, .isBold = true});
        const QRectF contents(head.bottomLeft(), QSizeF(head.width(), 2 * m_line));
        write(contents, contentsText(), {.height = 0.85 * m_line, .flags = centred, .ink = paleInk});

        // The cover shows a maze that is not in the book, so that it gives no answer away.
        const GenerateOptions winding{
            .ends = EndPlacement::Centre, .steps = {.least = 85, .most = 110}, .lattice = LatticePlan::ofRings(7)};
        const std::shared_ptr<const SolvedMaze> ornament = SolvedMaze::ofFitting(*generate(winding));
        drawMazeFigure(m_painter, {contents.bottomLeft(), QPointF(m_sheet.right(), m_sheet.bottom() - 3.5 * m_line)},
                       {ornament->puzzle.board, ornament->answer, styleWithRoute(),
                        endPictureFor(m_settings, 0, Role::Start), endPictureFor(m_settings, 0, Role::End)});

        const QRectF foot(m_sheet.left(), m_sheet.bottom() - 2.5 * m_line, m_sheet.width(), 2 * m_line);
        write(foot.translated(0, -2 * m_line), m_settings.author, {.height = 1.2 * m_line, .flags = centred});
        if (m_settings.hasNameLine)
            drawNameLine(foot.adjusted(foot.width() * 0.15, 0, -foot.width() * 0.15, 0), m_line);
    }

    void drawHeaderAndFooter(BookPage::Kind kind)
    {
        const double small = smallTextHeight * m_line;
        const QRectF head(m_sheet.topLeft(), QSizeF(m_sheet.width(), 1.3 * m_line));
        if (kind == BookPage::Kind::Answers) {
            write(head, BookletText::tr("Answers"), {.height = m_line, .flags = Qt::AlignHCenter, .isBold = true});
        } else if (m_settings.hasNameLine) {
            write(head.adjusted(0, 0, -head.width() * 0.45, 0), m_settings.title, {.height = small, .ink = paleInk});
            drawNameLine(head.adjusted(head.width() * 0.6, 0, 0, 0), small);
        } else {
            write(head, m_settings.title, {.height = small, .flags = Qt::AlignHCenter, .ink = paleInk});
        }
        write({m_sheet.left(), m_sheet.bottom() - m_line, m_sheet.width(), m_line}, QString::number(m_page + 1),
              {.height = small, .flags = Qt::AlignHCenter});
    }

    /// Draws the level's name and three stars, of which the harder levels fill more. Returns the width that they take.
    double drawLevel(const QRectF& caption, Difficulty level, double height)
    {
        constexpr int stars = 3;
        constexpr int corners = 10;
        const double pitch = height * 1.25;
        for (int star = 0; star < stars; ++star) {
            const QPointF centre(caption.right() - (stars - star - 0.5) * pitch, caption.center().y());
            QPolygonF outline;
            for (int corner = 0; corner < corners; ++corner) {
                const double angle = 2 * std::numbers::pi * corner / corners;
                outline << centre + QPointF(std::sin(angle), -std::cos(angle)) * height * (corner % 2 ? 0.24 : 0.54);
            }
            m_painter.setPen(QPen(Qt::black, height / 16, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
            m_painter.setBrush(star <= static_cast<int>(level) ? Qt::black : Qt::white);
            m_painter.drawPolygon(outline);
        }
        const double taken = stars * pitch + height / 3;
        return taken + write(caption.adjusted(0, 0, -taken, 0), difficultyTitle(level),
                             {.height = height, .flags = Qt::AlignRight});
    }

    void drawSlot(QRectF slot, int index, BookPage::Kind kind)
    {
        const BookMaze& maze = m_book.mazes[index];
        const bool isPuzzle = kind == BookPage::Kind::Puzzles;
        const bool isAlone = isPuzzle && m_settings.perPage == 1;
        m_painter.save();
        if (m_layout.turns(maze.board().drawnSize(), kind)) {
            m_painter.translate(slot.bottomLeft());
            m_painter.rotate(-90);
            slot = {{}, slot.size().transposed()};
        }
        const QRectF caption(slot.topLeft(), QSizeF(slot.width(), m_layout.captionHeight()));
        const double levelWidth =
            isPuzzle && maze.level ? drawLevel(caption, *maze.level, (isAlone ? 0.7 : 0.55) * m_line) + m_line / 2 : 0;
        const QString number = BookletText::tr("Maze %1").arg(index + 1);
        write(caption.adjusted(0, 0, -levelWidth, 0),
              maze.title.isEmpty() ? number : BookletText::tr("%1: %2").arg(number, maze.title),
              {.height = (isAlone ? 1.05 : 0.7) * m_line, .isBold = true});
        drawRule(caption.left(), caption.right(), caption.bottom() + 0.1 * m_line, ruleInk);

        MazeFigure figure{maze.board(), isPuzzle ? Overlay() : maze.solved->answer, styleWithRoute()};
        if (isPuzzle) {
            figure.startPicture = endPictureFor(m_settings, index, Role::Start);
            figure.goalPicture = endPictureFor(m_settings, index, Role::End);
        } else if (m_settings.isGrey && !m_settings.style.wallColour && !m_settings.style.routeColour) {
            // A grey route is lost among the black walls of a small answer.
            constexpr QRgb paleWall = 0xffa0a0a0;
            figure.style.wallColour = paleWall;
            figure.style.routeColour = qRgb(0, 0, 0);
        }
        drawMazeFigure(m_painter, slot.adjusted(0, caption.height() + 0.45 * m_line, 0, -0.3 * m_line), figure);
        m_painter.restore();
    }

    QPainter& m_painter;
    const Book& m_book;
    const BookSettings& m_settings;
    BookLayout m_layout;
    int m_page;
    QRectF m_sheet;
    double m_line;
};

} // namespace

bool isInstalledFont(const QString& family)
{
    // The database adds the maker's name in brackets if several make that family.
    return std::ranges::any_of(QFontDatabase::families(), [&family](const QString& known) {
        return known.compare(family, Qt::CaseInsensitive) == 0 || known.startsWith(family + " [", Qt::CaseInsensitive);
    });
}

QFont fontOfBook(const BookSettings& settings)
{
    // The window and the command line have different default fonts, but must print a book alike.
    QFont font(settings.font.isEmpty() ? QStringLiteral("sans-serif") : settings.font);
    font.setStyleHint(QFont::SansSerif);
    font.setHintingPreference(QFont::PreferNoHinting);
    return font;
}

void drawBookPage(QPainter& painter, const Book& book, int page)
{
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setLayoutDirection(Qt::LeftToRight);
    BookPagePainter(painter, book, page).draw();
    painter.restore();
}

QImage imageOfBookPage(const Book& book, int page, QSize available)
{
    const QSizeF trim = book.settings.trim;
    QImage image(trim.scaled(available, Qt::KeepAspectRatio).toSize().expandedTo({1, 1}), QImage::Format_RGB32);
    if (image.isNull())
        throw std::bad_alloc();
    image.fill(Qt::white);
    QPainter painter(&image);
    painter.scale(image.width() / trim.width(), image.height() / trim.height());
    drawBookPage(painter, book, page);
    painter.end();
    return book.settings.isGrey ? image.convertToFormat(QImage::Format_Grayscale8) : image;
}

} // namespace gridwright
