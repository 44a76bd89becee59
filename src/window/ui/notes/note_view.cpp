#include "window/ui/notes/note_view.h"

#include "render/fixed_font.h"

#include <QApplication>
#include <QMimeData>
#include <QPainter>
#include <QScrollBar>
#include <QTextBlock>

#include <cmath>

namespace gridwright {

namespace {

constexpr int gutterPadding = 6;
constexpr int spacesPerTab = 4;
constexpr int gutterAlpha = 14;
constexpr int otherLineNumberAlpha = 150;
constexpr int currentLineAlpha = 24;
/// Wrapping more rows would make each change of width slow. That many rows are short anyway, given the limit for
/// typing.
constexpr int maxWrappedRows = 200'000;

std::optional<CellLink> linkAtCursor(const QTextCursor& cursor)
{
    for (const CellLink& link : cellLinksIn(cursor.block().text())) {
        if (cursor.positionInBlock() >= link.start && cursor.positionInBlock() <= link.start + link.length)
            return link;
    }
    return std::nullopt;
}

} // namespace

NoteView::NoteView(QWidget* parent) : QPlainTextEdit(parent), m_gutter(new QWidget(this))
{
    setZoom(0);
    setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    setUndoRedoEnabled(false);
    setTabChangesFocus(true);
    // A dropped file is the window's to open.
    setAcceptDrops(false);
    viewport()->setMouseTracking(true);
    m_gutter->installEventFilter(this);

    m_decorator.setSingleShot(true);
    connect(&m_decorator, &QTimer::timeout, this, &NoteView::decorate);
    const auto decorateSoon = [this] { m_decorator.start(); };
    connect(this, &NoteView::textChanged, this, decorateSoon);
    connect(this, &NoteView::cursorPositionChanged, this, decorateSoon);
    connect(verticalScrollBar(), &QScrollBar::valueChanged, this, decorateSoon);
    connect(this, &NoteView::blockCountChanged, this, &NoteView::placeGutter);
    connect(this, &NoteView::updateRequest, m_gutter, qOverload<>(&QWidget::update));
    placeGutter();
}

void NoteView::setZoom(int steps)
{
    constexpr double factorPerStep = 1.1;
    QFont fixed = fixedFont();
    fixed.setPointSizeF(QFontInfo(QApplication::font()).pointSizeF());
    // Some fonts, such as Noto Sans Mono, have very tall lines. They are made smaller, so that as many lines fit.
    constexpr double tallestLineInEms = 1.2;
    const double lineInEms = QFontMetricsF(fixed).lineSpacing() / QFontInfo(fixed).pixelSize();
    const double shrinking = std::min(tallestLineInEms / lineInEms, 1.0);
    fixed.setPointSizeF(fixed.pointSizeF() * shrinking * std::pow(factorPerStep, steps));
    setFont(fixed);
    setTabStopDistance(spacesPerTab * fontMetrics().horizontalAdvance(u' '));
    placeGutter();
}

void NoteView::setWraps(bool wraps)
{
    m_wraps = wraps;
    applyWrapping();
}

void NoteView::applyWrapping()
{
    setLineWrapMode(m_wraps && m_rowsToCome <= maxWrappedRows ? WidgetWidth : NoWrap);
}

QString NoteView::displayed(QString rows)
{
    for (const char16_t blockEnd : {u'\u2029', u'\uFDD0', u'\uFDD1'})
        rows.replace(QChar(blockEnd), QChar(u'\u00B6'));
    return rows;
}

void NoteView::showRows(const QString& rows, TextPlace origin, int rowsToCome)
{
    m_rowsToCome = rowsToCome;
    m_origin = origin;
    setExtraSelections({});
    setPlainText(displayed(rows));
    applyWrapping();
    placeGutter();
}

TextPlace NoteView::placeAt(int position) const
{
    const QTextBlock block = document()->findBlock(position);
    const int row = block.blockNumber();
    return {m_origin.row + row, (row == 0 ? m_origin.column : 0) + position - block.position()};
}

int NoteView::positionOf(TextPlace place) const
{
    if (place <= m_origin)
        return 0;
    const QTextBlock block = document()->findBlockByNumber(place.row - m_origin.row);
    if (!block.isValid())
        return document()->characterCount() - 1;
    const int column = place.column - (place.row == m_origin.row ? m_origin.column : 0);
    return block.position() + std::min(column, block.length() - 1);
}

QTextCursor NoteView::cursorOver(int from, int to) const
{
    QTextCursor cursor(document());
    cursor.setPosition(from);
    cursor.setPosition(to, QTextCursor::KeepAnchor);
    return cursor;
}

void NoteView::select(TextPlace from, TextPlace to)
{
    setTextCursor(cursorOver(positionOf(from), positionOf(to)));
    ensureCursorVisible();
}

// Qt's own implementation would turn no-break spaces into spaces.
QMimeData* NoteView::createMimeDataFromSelection() const
{
    auto* mime = new QMimeData;
    mime->setText(textCursor().selectedText().replace(QChar::ParagraphSeparator, u'\n'));
    return mime;
}

void NoteView::placeGutter()
{
    const auto digits =
        static_cast<int>(QString::number(std::max({m_origin.row + blockCount(), m_rowsToCome, 10})).size());
    const int width = digits * fontMetrics().horizontalAdvance(u'9') + 2 * gutterPadding;
    if (viewportMargins().left() != width)
        setViewportMargins(width, 0, 0, 0);
    m_gutter->setGeometry(contentsRect().left(), contentsRect().top(), width, contentsRect().height());
}

void NoteView::paintGutter()
{
    QPainter painter(m_gutter);
    QColor colour = palette().color(QPalette::Text);
    painter.fillRect(m_gutter->rect(), palette().base());
    colour.setAlpha(gutterAlpha);
    painter.fillRect(m_gutter->rect(), colour);
    painter.setFont(font());
    for (QTextBlock block = firstVisibleBlock(); block.isValid(); block = block.next()) {
        const double top = blockBoundingGeometry(block).translated(contentOffset()).top();
        if (top > m_gutter->height())
            break;
        colour.setAlpha(block == textCursor().block() ? 255 : otherLineNumberAlpha);
        painter.setPen(colour);
        painter.drawText(QRectF(0, top, m_gutter->width() - gutterPadding, fontMetrics().height()), Qt::AlignRight,
                         QString::number(m_origin.row + block.blockNumber() + 1));
    }
}

// Only the visible text is decorated, because a QSyntaxHighlighter would lay out every block of a large note.
void NoteView::decorate()
{
    QColor tint = palette().color(QPalette::Active, QPalette::Highlight);
    tint.setAlpha(currentLineAlpha);
    QTextEdit::ExtraSelection line{cursorOver(textCursor().position(), textCursor().position()), {}};
    line.format.setBackground(tint);
    line.format.setProperty(QTextFormat::FullWidthSelection, true);
    QList<QTextEdit::ExtraSelection> selections{line};

    QTextCharFormat linkFormat;
    linkFormat.setForeground(palette().link());
    linkFormat.setFontUnderline(true);
    const int first = cursorForPosition({0, 0}).position();
    const int last = cursorForPosition(viewport()->rect().bottomRight()).position();
    for (QTextBlock block = firstVisibleBlock(); block.isValid() && block.position() <= last; block = block.next()) {
        for (const CellLink& link : cellLinksIn(block.text())) {
            const int start = block.position() + link.start;
            if (start + link.length >= first && start <= last)
                selections.append({cursorOver(start, start + link.length), linkFormat});
        }
    }
    setExtraSelections(selections);
}

std::optional<CellLink> NoteView::linkUnder(QPoint point) const
{
    const QTextCursor cursor = cursorForPosition(point);
    const std::optional<CellLink> link = linkAtCursor(cursor);
    if (!link)
        return std::nullopt;
    // The nearest place in the text may be far away, as it is for a click below the last line.
    const QRect caret = cursorRect(cursor);
    const bool isBeside = (cursor.positionInBlock() == link->start && point.x() < caret.left()) ||
                          (cursor.positionInBlock() == link->start + link->length && point.x() > caret.left());
    return isBeside || point.y() > caret.bottom() ? std::nullopt : link;
}

bool NoteView::eventFilter(QObject* watched, QEvent* event)
{
    if (watched == m_gutter && event->type() == QEvent::Paint)
        paintGutter();
    return QPlainTextEdit::eventFilter(watched, event);
}

void NoteView::changeEvent(QEvent* event)
{
    QPlainTextEdit::changeEvent(event);
    if (event->type() == QEvent::PaletteChange)
        m_decorator.start();
}

void NoteView::resizeEvent(QResizeEvent* event)
{
    // When the width changes, Qt visits every block even if nothing wraps. So it is told only about the height.
    QResizeEvent heightOnly(event->size(), {event->size().width(), event->oldSize().height()});
    QPlainTextEdit::resizeEvent(lineWrapMode() == NoWrap ? &heightOnly : event);
    // A banner or a prompt that makes the view shorter must not hide the cursor.
    if (const int bottom = cursorRect().bottom();
        bottom > event->size().height() && bottom <= event->oldSize().height())
        ensureCursorVisible();
    placeGutter();
    m_decorator.start();
}

void NoteView::keyPressEvent(QKeyEvent* event)
{
    const bool isEnter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    if (!isEnter || !event->modifiers().testFlag(Qt::ControlModifier))
        QPlainTextEdit::keyPressEvent(event);
    else if (const std::optional<CellLink> link = linkAtCursor(textCursor()))
        emit linkActivated(*link);
}

void NoteView::wheelEvent(QWheelEvent* event)
{
    if (!event->modifiers().testFlag(Qt::ControlModifier)) {
        QPlainTextEdit::wheelEvent(event);
        return;
    }
    m_wheelAngle += event->angleDelta().y();
    if (std::abs(m_wheelAngle) >= QWheelEvent::DefaultDeltasPerStep) {
        emit zoomRequested(m_wheelAngle > 0 ? 1 : -1);
        m_wheelAngle = 0;
    }
}

void NoteView::mouseMoveEvent(QMouseEvent* event)
{
    QPlainTextEdit::mouseMoveEvent(event);
    const bool pointsAtLink = event->buttons() == Qt::NoButton && linkUnder(event->pos());
    viewport()->setCursor(pointsAtLink ? Qt::PointingHandCursor : Qt::IBeamCursor);
}

void NoteView::mouseReleaseEvent(QMouseEvent* event)
{
    QPlainTextEdit::mouseReleaseEvent(event);
    if (event->button() != Qt::LeftButton || textCursor().hasSelection())
        return;
    if (const std::optional<CellLink> link = linkUnder(event->pos()))
        emit linkActivated(*link);
}

} // namespace gridwright
