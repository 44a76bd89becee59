#include "window/ui/panels/output_view.h"

#include "render/fixed_font.h"
#include "window/ui/grid/view/grid_view.h"

#include <QRegularExpression>
#include <QScrollBar>
#include <QSyntaxHighlighter>

namespace gridwright {

class OutputView::MarkHighlighter : public QSyntaxHighlighter {
public:
    explicit MarkHighlighter(OutputView& view) : QSyntaxHighlighter(view.document()), m_view(view) {}

    void setMark(const QString& mark) { m_mark = mark; }

protected:
    void highlightBlock(const QString& line) override
    {
        if (m_mark.isEmpty())
            return;
        constexpr unsigned tintWeight = 70;
        const Theme theme = themeFor(m_view.palette());
        QTextCharFormat marked;
        marked.setBackground(QColor(mixed(m_view.palette().color(QPalette::Base).rgb(), theme.route, tintWeight)));
        for (qsizetype at = line.indexOf(m_mark); at >= 0; at = line.indexOf(m_mark, at + m_mark.size()))
            setFormat(static_cast<int>(at), static_cast<int>(m_mark.size()), marked);
    }

private:
    const OutputView& m_view;
    QString m_mark;
};

OutputView::OutputView(QWidget* parent) : QPlainTextEdit(parent), m_highlighter(new MarkHighlighter(*this))
{
    setUndoRedoEnabled(false);
    setReadOnly(true);
    setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    setTabChangesFocus(true);
}

void OutputView::showOutput(const OutputText& output, RouteForm form, QPointF focus)
{
    if (m_text == output.text)
        return;
    m_text = output.text;
    const bool isGrid = form == RouteForm::Grid && !m_text.isEmpty();
    // The last line break would only add an empty line.
    const QString shown = QString(m_text).remove(QRegularExpression(QStringLiteral("[\\r\\n]+\\z")));
    m_gridCharacters = QSize();
    if (isGrid) {
        const QList<QStringView> lines = QStringView(shown).split(u'\n');
        const qsizetype longest = std::ranges::max(lines, {}, &QStringView::size).size();
        m_gridCharacters = {static_cast<int>(longest), static_cast<int>(lines.size())};
    }
    const QPoint scrolled(horizontalScrollBar()->value(), verticalScrollBar()->value());
    m_highlighter->setMark(output.mark);
    clear();
    setLineWrapMode(isGrid ? NoWrap : WidgetWidth);
    fitFont();
    setPlainText(shown);

    const bool hasFocusMoved = isGrid && m_focus != focus;
    m_focus = focus;
    const auto scroll = [hasFocusMoved](QScrollBar& bar, double share, int before) {
        bar.setValue(hasFocusMoved ? qRound(share * (bar.maximum() + bar.pageStep()) - bar.pageStep() / 2.0) : before);
    };
    scroll(*horizontalScrollBar(), focus.x(), scrolled.x());
    scroll(*verticalScrollBar(), focus.y(), scrolled.y());
}

void OutputView::fitFont()
{
    constexpr int smallestPixels = 9;
    const QFont usual = parentWidget() ? parentWidget()->font() : QFont();
    QFont fitted = m_text.isEmpty() ? usual : fixedFont();
    const int margins = 2 * (qRound(document()->documentMargin()) + frameWidth() + 1);
    const int usualPixels = QFontInfo(usual).pixelSize();
    const int largestPixels = m_gridCharacters.isValid() ? usualPixels * 3 / 2 : usualPixels;
    for (int pixels = largestPixels; pixels >= smallestPixels; --pixels) {
        fitted.setPixelSize(pixels);
        if (!m_gridCharacters.isValid())
            break;
        const QFontMetricsF metrics(fitted);
        if (metrics.horizontalAdvance(u'#') * m_gridCharacters.width() + margins <= width() &&
            std::ceil(metrics.lineSpacing()) * m_gridCharacters.height() + margins <= height())
            break;
    }
    if (font().pixelSize() != fitted.pixelSize() || font().family() != fitted.family())
        setFont(fitted);
}

void OutputView::resizeEvent(QResizeEvent* event)
{
    QPlainTextEdit::resizeEvent(event);
    fitFont();
}

void OutputView::changeEvent(QEvent* event)
{
    QPlainTextEdit::changeEvent(event);
    if (event->type() == QEvent::PaletteChange && !m_text.isEmpty())
        m_highlighter->rehighlight();
}

} // namespace gridwright
