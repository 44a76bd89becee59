#include "window/ui/paste_box.h"

#include "io/classroom/printed_text.h"
#include "io/messages/file_messages.h"
#include "render/fixed_font.h"
#include "window/ui/file_dialogs.h"

#include <QMimeData>
#include <QScopedValueRollback>

namespace gridwright {

PasteBox::PasteBox(QWidget* parent) : QPlainTextEdit(parent)
{
    setFont(fixedFont());
    setTabChangesFocus(true);
    connect(this, &QPlainTextEdit::textChanged, this, [this] {
        // Lines do not wrap if the text may be a grid, but the hint in an empty box must wrap.
        setLineWrapMode(document()->blockCount() > 2 ? NoWrap : WidgetWidth);
        if (m_isFilling)
            return;
        m_held.reset();
        m_file = {};
        emit contentChanged();
    });
}

void PasteBox::hold(const QByteArray& bytes, const QString& shown)
{
    const QScopedValueRollback filling(m_isFilling, true);
    m_held = bytes;
    setPlainText(shown);
    emit contentChanged();
}

void PasteBox::setContent(const QByteArray& bytes)
{
    // The box becomes slow with more text than this.
    constexpr qsizetype maxShown = 20'000;
    hold(bytes, shownText(bytes.left(maxShown)).value_or(QString()) +
                    (bytes.size() > maxShown ? QStringLiteral(" …") : QString()));
}

void PasteBox::chooseFile(const FilePath& folder)
{
    if (const FilePath path = chooseFileToOpen(this, accessibleName(), folder); !path.isEmpty())
        load(path);
}

bool PasteBox::reload()
{
    if (!m_file.isEmpty())
        load(m_file);
    return !m_file.isEmpty();
}

void PasteBox::load(const FilePath& path)
{
    constexpr qint64 maxBytes = qint64{64} << 20;
    m_file = path;
    m_reader.start([path](const Control& control) { return readFile(path, maxBytes, control); },
                   [this](const Expected<QByteArray, FileError>& bytes) {
                       if (bytes)
                           setContent(*bytes);
                       else
                           hold({}, describe(bytes.error(), Audience::Window));
                   });
}

bool PasteBox::canInsertFromMimeData(const QMimeData* source) const
{
    return source->hasUrls() || source->hasText();
}

void PasteBox::insertFromMimeData(const QMimeData* source)
{
    if (const QUrl url = source->urls().value(0); url.isLocalFile()) {
        load(pathOfUrl(url));
        return;
    }
    m_reader.cancel();
    m_file = {};
    setContent(source->text().toUtf8());
}

} // namespace gridwright
