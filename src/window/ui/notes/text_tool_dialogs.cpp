#include "window/ui/notes/text_tool_dialogs.h"

#include "io/messages/file_messages.h"
#include "io/messages/note_messages.h"
#include "io/notes/note_file.h"
#include "io/notes/note_pages.h"
#include "render/fixed_font.h"
#include "ui_text_tool_dialog.h"

#include <QFileDialog>

namespace gridwright {

FilePath typedPath(const QString& text, const FilePath& folder)
{
    const QString name = QDir::fromNativeSeparators(text.trimmed());
    return name.startsWith(u"~/") ? FilePath(QDir::homePath()) / name.mid(2) : (folder / name).absolute();
}

TextToolDialog::TextToolDialog(Target target, const FilePath& folder, const QString& name, QWidget* parent)
    : QDialog(parent), m_ui(std::make_unique<Ui::TextToolDialog>()), m_folder(folder)
{
    m_ui->setupUi(this);
    setAttribute(Qt::WA_DeleteOnClose);
    m_ui->preview->setFont(fixedFont());
    m_ui->pathLabel->setText(target == Target::Folder ? tr("F&older:") : tr("&File:"));
    m_ui->path->setText((folder / name).absolute().text());
    m_ui->countLabel->setVisible(target == Target::FileToWrite);
    m_ui->count->setVisible(target == Target::FileToWrite);
    connect(m_ui->path, &QLineEdit::textChanged, this, &TextToolDialog::preview);
    connect(m_ui->count, &QSpinBox::valueChanged, this, &TextToolDialog::preview);
    connect(m_ui->browse, &QPushButton::clicked, this, [this, target] { browse(target); });
    connect(m_ui->buttons, &QDialogButtonBox::accepted, this, &TextToolDialog::run);
    connect(m_ui->buttons, &QDialogButtonBox::rejected, this, &TextToolDialog::reject);
}

TextToolDialog::~TextToolDialog() = default;

void TextToolDialog::showEvent(QShowEvent* event)
{
    QDialog::showEvent(event);
    preview();
}

FilePath TextToolDialog::path() const
{
    // The folder's text may stand for bytes that are not UTF-8.
    const QString typed = m_ui->path->text();
    const QString folder = m_folder.text() + u'/';
    return (typed + u'/').startsWith(folder) ? (m_folder / typed.mid(folder.size())).absolute()
                                             : typedPath(typed, m_folder);
}

void TextToolDialog::browse(Target target)
{
    QFileDialog chooser(this, windowTitle(), path().text());
    chooser.setFileMode(target == Target::Folder ? QFileDialog::Directory : QFileDialog::AnyFile);
    chooser.setAcceptMode(target == Target::FileToWrite ? QFileDialog::AcceptSave : QFileDialog::AcceptOpen);
    chooser.setOption(QFileDialog::DontConfirmOverwrite);
    if (chooser.exec() == QDialog::Accepted)
        m_ui->path->setText(QDir::toNativeSeparators(chooser.selectedFiles().value(0)));
}

void TextToolDialog::setPreview(const QString& summary, const QString& text, bool canRun)
{
    m_ui->banner->dismiss();
    m_ui->summary->setText(summary);
    m_ui->preview->setPlainText(text);
    m_ui->buttons->button(QDialogButtonBox::Ok)->setEnabled(canRun);
}

void TextToolDialog::conclude(const QString& failure, const QString& outcome, const FilePath& file)
{
    if (!failure.isEmpty()) {
        m_ui->banner->say(Banner::Tone::Error, failure);
        return;
    }
    hide();
    emit succeeded(outcome, file);
    accept();
}

LetterFilesDialog::LetterFilesDialog(const FilePath& folder, QWidget* parent)
    : TextToolDialog(Target::Folder, folder, {}, parent)
{
    setWindowTitle(tr("Letter Files"));
    ui().buttons->button(QDialogButtonBox::Ok)->setText(tr("Create"));
}

void LetterFilesDialog::preview()
{
    const LetterFiles plan = planLetterFiles(path());
    QStringList lines;
    for (const QString& name : plan.created + plan.kept)
        lines << (plan.kept.contains(name) ? tr("%1 (exists, and is left as it is)") : "%1").arg("letters/" + name);
    lines.sort();
    setPreview(tr("Makes a folder named letters with these empty files."), lines.join(u'\n'));
}

void LetterFilesDialog::run()
{
    worker().start([parent = path()](const Control&) { return makeLetterFiles(parent); },
                   [this](const Expected<LetterFiles, FileError>& files) {
                       conclude(files ? QString() : describe(files.error(), Audience::Window),
                                files ? describe(*files) : QString());
                   });
}

AlphabetDialog::AlphabetDialog(const FilePath& folder, QWidget* parent)
    : TextToolDialog(Target::FileToWrite, folder, QStringLiteral("words.txt"), parent)
{
    setWindowTitle(tr("Alphabet File"));
    ui().count->setFocus();
    ui().count->selectAll();
}

void AlphabetDialog::preview()
{
    const bool exists = path().isFile();
    setPreview(exists ? tr("The file exists. This text will replace what it holds.") : tr("Writes this text."),
               QString::fromLatin1(alphabetLines(ui().count->value())));
    ui().buttons->button(QDialogButtonBox::Ok)->setText(exists ? tr("Replace") : tr("Create"));
}

void AlphabetDialog::run()
{
    worker().start(
        [file = path(), text = alphabetLines(ui().count->value())](const Control&) { return writeFile(file, text); },
        [this, file = path()](const std::optional<FileError>& error) {
            conclude(error ? describe(*error, Audience::Window) : QString(),
                     tr("Wrote the alphabet to %1.").arg(file.name().text()), file);
        });
}

HashDisplayDialog::HashDisplayDialog(const FilePath& folder, const QString& name, QWidget* parent)
    : TextToolDialog(Target::FileToRead, folder, name, parent)
{
    setWindowTitle(tr("Hash Display"));
    ui().buttons->button(QDialogButtonBox::Ok)->setText(tr("Show in Notes"));
}

void HashDisplayDialog::preview()
{
    worker().start(
        [file = path()](const Control& control) -> Expected<QString, NoteError> {
            const auto read = readNote(file, {}, control);
            if (!read)
                return read.error();
            return hashDisplay(NotePages(read->note).text(0));
        },
        [this](const Expected<QString, NoteError>& text) {
            if (text) {
                setPreview(tr("Shows # after every character. The file is not changed."), *text);
                return;
            }
            // The notes dock can ask for an encoding.
            setPreview(describe(text.error(), path().name().text(), Audience::Window), {},
                       text.error().needsEncoding());
        });
}

void HashDisplayDialog::run()
{
    conclude({}, {}, path());
}

} // namespace gridwright
