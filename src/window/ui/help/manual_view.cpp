#include "window/ui/help/manual_view.h"

#include "render/scene/theme.h"
#include "window/ui/help/manual.h"

#include <QAbstractTextDocumentLayout>
#include <QScrollBar>
#include <QTextBlock>
#include <QTextTable>

namespace gridwright {

ManualView::ManualView(QWidget* parent) : QTextBrowser(parent)
{
    constexpr int pageMargin = 18;
    setOpenLinks(false);
    // A screen reader follows the text cursor.
    setTextInteractionFlags(Qt::TextBrowserInteraction | Qt::TextSelectableByKeyboard);
    setTabChangesFocus(true);
    document()->setDocumentMargin(pageMargin);
}

QVariant ManualView::loadResource(int /*type*/, const QUrl& name)
{
    constexpr int pictureWidth = 640;
    QImage picture(":/manual/" + name.path());
    if (picture.isNull())
        return {};
    picture = picture.scaledToWidth(qRound(pictureWidth * devicePixelRatio()), Qt::SmoothTransformation);
    picture.setDevicePixelRatio(devicePixelRatio());
    return picture;
}

void ManualView::showMarkdown(const QString& markdown)
{
    setExtraSelections({});
    document()->setMarkdown(markdown, QTextDocument::MarkdownFeatures(QTextDocument::MarkdownDialectGitHub) |
                                          QTextDocument::MarkdownNoHTML);
    QTextCursor change(document());
    change.beginEditBlock();
    spaceOutBlocks();
    ruleTables();
    change.endEditBlock();
    moveCursor(QTextCursor::Start);
}

void ManualView::spaceOutBlocks()
{
    const int line = fontMetrics().height();
    for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
        QTextBlockFormat format = block.blockFormat();
        if (format.headingLevel() > 0) {
            format.setTopMargin(block == document()->begin() ? 0 : line * 1.4);
            format.setBottomMargin(line / 2.0);
        }
        // A long command would otherwise make the whole page scroll sideways.
        format.setNonBreakableLines(false);
        QTextCursor(block).setBlockFormat(format);
    }
}

void ManualView::ruleTables()
{
    constexpr unsigned lineWeight = 42;
    const QColor lines(mixed(palette().color(QPalette::Base).rgb(), palette().color(QPalette::Text).rgb(), lineWeight));
    for (QTextFrame* frame : document()->rootFrame()->childFrames()) {
        auto* const table = qobject_cast<QTextTable*>(frame);
        if (!table)
            continue;
        QTextTableFormat format = table->format();
        format.setBorderCollapse(true);
        format.setBorder(1);
        format.setBorderStyle(QTextFrameFormat::BorderStyle_Solid);
        format.setBorderBrush(lines);
        format.setCellPadding(4);
        format.setBottomMargin(fontMetrics().height() / 2.0);
        table->setFormat(format);
    }
}

bool ManualView::scrollToHeading(const QString& anchor)
{
    for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
        if (block.blockFormat().headingLevel() == 0 || Manual::anchorOf(block.text()) != anchor)
            continue;
        // Asking for the last block lays out the whole page, so that the scroll bar has its full range.
        const QAbstractTextDocumentLayout& layout = *document()->documentLayout();
        layout.blockBoundingRect(document()->lastBlock());
        setTextCursor(QTextCursor(block));
        verticalScrollBar()->setValue(qRound(layout.blockBoundingRect(block).top() - document()->documentMargin()));
        return true;
    }
    return false;
}

void ManualView::highlight(const QStringList& words)
{
    constexpr int tintAlpha = 90;
    QColor tint(Theme::light().route);
    tint.setAlpha(tintAlpha);
    QTextCharFormat marked;
    marked.setBackground(tint);
    QList<ExtraSelection> matches;
    for (const QString& word : words) {
        // A single letter would mark half of the page.
        if (word.size() == 1 && word.front().script() == QChar::Script_Latin)
            continue;
        for (QTextCursor match = document()->find(word); !match.isNull(); match = document()->find(word, match))
            matches.append({match, marked});
    }
    setExtraSelections(matches);
}

} // namespace gridwright
