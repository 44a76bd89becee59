#include "window/ui/book/page_list.h"

#include "render/book/book_pages.h"
#include "window/ui/grid/view/grid_view.h"
#include "window/ui/look/icons.h"

#include <QApplication>
#include <QKeyEvent>
#include <QPainter>
#include <QScrollBar>
#include <QStyledItemDelegate>

namespace gridwright {

namespace {

/// The space around a page, in pixels.
constexpr int pagePadding = 9;

} // namespace

class PageList::Delegate : public QStyledItemDelegate {
public:
    explicit Delegate(PageList& list) : QStyledItemDelegate(&list), m_list(list) {}

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& /*index*/) const override
    {
        return m_list.iconSize() + QSize(2 * pagePadding, 2 * pagePadding + option.fontMetrics.height());
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const int page = index.row();
        const QRect paper = m_list.paperOf(page);
        const QColor accent = option.palette.color(QPalette::Active, QPalette::Highlight);
        painter->save();
        painter->fillRect(paper.adjusted(-1, -1, 1, 1), option.palette.color(QPalette::Mid));
        painter->fillRect(paper, Qt::white);
        if (const PagePicture* const picture = m_list.m_pictures.object(page))
            painter->drawImage(paper, picture->image);
        if (index == m_list.currentIndex()) {
            constexpr int gap = 3;
            painter->setPen(QPen(accent, m_list.hasFocus() ? 3 : 2));
            painter->drawRect(paper + (QMargins() + gap));
            const BookPage content = BookLayout(m_list.book()).page(page);
            if (const std::optional<int> maze = m_list.currentMaze(); maze && content.mazes > 1) {
                painter->setPen(accent);
                painter->drawRect(m_list.slotOf(page, *maze - content.firstMaze));
            }
        }
        const QRect label(paper.left(), paper.bottom() + pagePadding / 2 + 2, paper.width(),
                          option.fontMetrics.height());
        painter->setPen(option.palette.color(QPalette::Active, QPalette::Text));
        painter->drawText(label, Qt::AlignCenter, QString::number(page + 1));
        if (m_list.m_problemPages.contains(page))
            iconNamed(m_list.m_problemPages.value(page) ? "error" : "warning")
                .paint(painter, label.adjusted(label.width() - label.height(), 0, 0, 0));
        painter->restore();
    }

private:
    PageList& m_list;
};

PageList::PageList(QWidget* parent) : QListWidget(parent)
{
    constexpr int mostPictureBytes = 96 << 20;
    constexpr int pixelsPerScrollStep = 40;
    m_pictures.setMaxCost(mostPictureBytes);
    setFlow(LeftToRight);
    setWrapping(true);
    setResizeMode(Adjust);
    setUniformItemSizes(true);
    setSpacing(2);
    setFrameShape(NoFrame);
    setVerticalScrollMode(ScrollPerPixel);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    verticalScrollBar()->setSingleStep(pixelsPerScrollStep);
    setAutoScrollMargin(pixelsPerScrollStep);
    setItemDelegate(new Delegate(*this));
    connect(this, &QListWidget::currentRowChanged, this, &PageList::followCurrentPage);
}

void PageList::follow(BookDocument& document)
{
    m_document = &document;
    connect(&document, &Document::edited, this, &PageList::showBook);
    showBook();
}

void PageList::setPageLength(int pixels)
{
    m_pageLength = pixels;
    showBook();
    scrollToItem(currentItem());
}

void PageList::markProblems(const std::vector<BookProblem>& problems)
{
    m_problemPages.clear();
    for (int page = 0; page < count(); ++page)
        item(page)->setToolTip({});
    for (const BookProblem& problem : problems) {
        m_problemPages[problem.page] |= problem.stopsPrinting;
        if (QListWidgetItem* const page = item(problem.page))
            page->setToolTip(page->toolTip() + "<p>" + problem.text.toHtmlEscaped() + "</p>");
    }
    viewport()->update();
}

void PageList::showBook()
{
    const BookLayout layout(book());
    const int pages = m_document->isReady() ? layout.pageCount() : 0;
    const std::optional<std::uint64_t> wanted = m_currentId;
    while (count() > pages)
        delete item(count() - 1);
    while (count() < pages)
        addItem(QString());
    // These texts are for screen readers.
    for (int page = 0; page < pages; ++page) {
        const BookPage content = layout.page(page);
        const std::array kinds{tr("Cover"), tr("Maze %1").arg(content.firstMaze + 1), tr("Answers")};
        item(page)->setText(onPage(page, kinds[static_cast<int>(content.kind)]));
    }
    setIconSize(
        book().settings.trim.scaled(m_pageLength, m_pageLength, Qt::KeepAspectRatio).toSize().expandedTo({1, 1}));

    m_currentId = wanted;
    const std::optional<int> maze = wanted ? book().indexOf(*wanted) : std::nullopt;
    if (maze && !currentMaze())
        setCurrentMaze(*maze);
    else if (currentRow() < 0 && !book().mazes.empty())
        setCurrentMaze(0);
    followCurrentPage();
    viewport()->update();
}

std::optional<int> PageList::currentMaze() const
{
    const std::optional<int> maze = m_currentId ? book().indexOf(*m_currentId) : std::nullopt;
    const BookPage content = BookLayout(book()).page(currentRow());
    return maze && *maze >= content.firstMaze && *maze < content.firstMaze + content.mazes ? maze : std::nullopt;
}

void PageList::setCurrentMaze(int index)
{
    m_currentId = book().mazes[index].id;
    if (!currentMaze())
        setCurrentRow(BookLayout(book()).pageOfMaze(index));
    followCurrentPage();
}

void PageList::followCurrentPage()
{
    if (!currentMaze()) {
        const BookPage content = BookLayout(book()).page(currentRow());
        m_currentId = content.mazes > 0 ? std::optional(book().mazes[content.firstMaze].id) : std::nullopt;
    }
    viewport()->update();
    emit currentMazeChanged();
}

PageList::Subject PageList::subjectOf(int page) const
{
    const BookPage content = BookLayout(book()).page(page);
    // The cover tells how many mazes there are, and whether they get harder.
    const int mazes = content.kind == BookPage::Kind::Cover ? book().count() : content.mazes;
    const auto first = book().mazes.begin() + content.firstMaze;
    return {book().settings, content, {first, first + mazes}, iconSize() * devicePixelRatio()};
}

void PageList::drawNextPicture()
{
    for (int page = 0; page < count() && !m_painter.isRunning(); ++page) {
        if (!paperOf(page).intersects(viewport()->rect()))
            continue;
        Subject subject = subjectOf(page);
        if (const PagePicture* const known = m_pictures.object(page); known && known->subject == subject)
            continue;
        const QSize pixels = subject.pixels;
        m_painter.start([shown = book(), page, pixels](const Control&) { return imageOfBookPage(shown, page, pixels); },
                        [this, page, subject = std::move(subject)](const QImage& image) {
                            m_pictures.insert(page, new PagePicture{subject, image},
                                              std::min(image.sizeInBytes(), m_pictures.maxCost() / 16));
                            viewport()->update();
                        });
    }
}

QRect PageList::paperOf(int page) const
{
    return {visualItemRect(item(page)).topLeft() + QPoint(pagePadding, pagePadding), iconSize()};
}

QRect PageList::slotOf(int page, int slot) const
{
    const QRect paper = paperOf(page);
    const double scale = paper.width() / book().settings.trim.width();
    const QRectF place = BookLayout(book()).slotsOf(page).at(slot);
    return QRectF(paper.topLeft() + place.topLeft() * scale, place.size() * scale).toAlignedRect();
}

std::optional<int> PageList::mazeAt(QPoint point) const
{
    const int page = indexAt(point).row();
    const BookPage content = BookLayout(book()).page(page);
    for (int slot = 0; slot < content.mazes; ++slot) {
        if (slotOf(page, slot).contains(point))
            return content.firstMaze + slot;
    }
    return std::nullopt;
}

int PageList::nearestPuzzleTo(QPoint point) const
{
    const BookLayout layout(book());
    // A page in the pointer's own row counts as nearer than any in another row.
    std::tuple nearest(true, INT_MAX, 0);
    for (int maze = 0; maze < book().count(); ++maze) {
        const int page = layout.pageOfMaze(maze);
        const QRect cell = visualItemRect(item(page));
        const bool isInOtherRow = point.y() < cell.top() || point.y() > cell.bottom();
        const QPoint centre = slotOf(page, maze - layout.page(page).firstMaze).center();
        nearest = std::min(nearest, std::tuple(isInOtherRow, (centre - point).manhattanLength(), maze));
    }
    return std::get<2>(nearest);
}

void PageList::mousePressEvent(QMouseEvent* event)
{
    const std::optional<int> pressed = mazeAt(event->pos());
    const int page = indexAt(event->pos()).row();
    m_drag.reset();
    if (page < 0)
        return;
    // The list must not scroll under the pointer, as it would to show all of the page.
    setAutoScroll(false);
    setCurrentRow(page);
    setAutoScroll(true);
    if (pressed)
        setCurrentMaze(*pressed);
    if (event->button() == Qt::LeftButton && m_currentId)
        m_drag = Drag{.start = event->pos(), .maze = *m_currentId};
}

void PageList::mouseMoveEvent(QMouseEvent* event)
{
    if (!m_drag || book().mazes.empty() ||
        (!m_drag->target && (event->pos() - m_drag->start).manhattanLength() < QApplication::startDragDistance()))
        return;
    m_drag->target = nearestPuzzleTo(event->pos());
    viewport()->setCursor(Qt::ClosedHandCursor);
    viewport()->update();
    if (event->pos().y() < autoScrollMargin() || event->pos().y() > viewport()->height() - autoScrollMargin())
        startAutoScroll();
}

void PageList::mouseReleaseEvent(QMouseEvent* event)
{
    const std::optional<Drag> drag = std::exchange(m_drag, std::nullopt);
    stopAutoScroll();
    viewport()->unsetCursor();
    viewport()->update();
    if (const std::optional<int> from = drag && drag->target ? book().indexOf(drag->maze) : std::nullopt)
        m_document->change([&, to = nearestPuzzleTo(event->pos())](Book& changed) { changed.move(*from, to); });
}

void PageList::mouseDoubleClickEvent(QMouseEvent* event)
{
    if (event->button() == Qt::LeftButton && indexAt(event->pos()) == currentIndex() && currentMaze())
        emit mazeActivated();
}

void PageList::keyPressEvent(QKeyEvent* event)
{
    const std::optional<int> maze = currentMaze();
    const BookPage content = BookLayout(book()).page(currentRow());
    const int key = event->key();
    if (key == Qt::Key_Escape) {
        m_drag.reset();
        viewport()->update();
        event->ignore();
    } else if (maze && (key == Qt::Key_Return || key == Qt::Key_Enter)) {
        emit mazeActivated();
    } else if (maze && key == Qt::Key_Left && *maze > content.firstMaze) {
        setCurrentMaze(*maze - 1);
    } else if (maze && key == Qt::Key_Right && *maze + 1 < content.firstMaze + content.mazes) {
        setCurrentMaze(*maze + 1);
    } else if ((key == Qt::Key_Left || key == Qt::Key_Right) && count() > 0) {
        // Unlike Qt's own keys, these go on from the end of a row.
        setCurrentRow(std::clamp(currentRow() + (key == Qt::Key_Left ? -1 : 1), 0, count() - 1));
    } else {
        QListWidget::keyPressEvent(event);
    }
}

void PageList::paintEvent(QPaintEvent* event)
{
    QPainter(viewport()).fillRect(event->rect(), QColor(themeFor(palette()).canvas));
    QListWidget::paintEvent(event);
    drawNextPicture();
    const std::optional<int> from = m_drag ? book().indexOf(m_drag->maze) : std::nullopt;
    if (!from || !m_drag->target || *m_drag->target == *from || *m_drag->target >= book().count())
        return;
    // A bar shows on which side of the other maze the dragged one will stand.
    const int target = *m_drag->target;
    const BookLayout layout(book());
    const int page = layout.pageOfMaze(target);
    const QRect place = book().settings.perPage == 1 ? paperOf(page) + QMargins(pagePadding, 0, pagePadding, 0)
                                                     : slotOf(page, target - layout.page(page).firstMaze);
    constexpr int barWidth = 5;
    QPainter(viewport())
        .fillRect((target < *from ? place.left() : place.right()) - barWidth / 2, place.top(), barWidth, place.height(),
                  palette().color(QPalette::Active, QPalette::Highlight));
}

void PageList::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::LanguageChange && m_document) {
        m_pictures.clear();
        showBook();
    }
    QListWidget::changeEvent(event);
}

} // namespace gridwright
