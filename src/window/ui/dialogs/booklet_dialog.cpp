#include "window/ui/dialogs/booklet_dialog.h"

#include "io/files/file_io.h"
#include "io/messages/file_messages.h"
#include "ui_booklet_dialog.h"
#include "window/ui/dialogs/remembered_fields.h"
#include "window/ui/file_dialogs.h"
#include "window/ui/help/manual_window.h"

#include <QPushButton>

namespace gridwright {

BookletDialog::BookletDialog(Recipe recipe, QWidget* parent)
    : QDialog(parent), m_ui(std::make_unique<Ui::BookletDialog>()), m_recipe(std::move(recipe))
{
    m_ui->setupUi(this);
    ManualWindow::offerIn(*this, "puzzles.md#pictures-print-and-booklets");
    m_ui->perPage->addItems({"1", "2", "4", "6"});
    for (const QPageSize::PageSizeId paper : {QPageSize::A4, QPageSize::Letter})
        m_ui->paper->addItem(QPageSize::name(paper), paper);
    m_ui->paper->setCurrentIndex(m_ui->paper->findData(usualPaper().id()));
    m_ui->page->setProperty("isForgotten", true);
    rememberFields(*this, "booklet");
    m_ui->buttons->button(QDialogButtonBox::Save)->setText(tr("Save as PDF…"));
    m_ui->progress->hide();

    for (const QSpinBox* number : findChildren<QSpinBox*>(Qt::FindDirectChildrenOnly))
        connect(number, &QSpinBox::valueChanged, this, &BookletDialog::updatePreview);
    for (const QComboBox* list : {m_ui->perPage, m_ui->paper})
        connect(list, &QComboBox::currentIndexChanged, this, &BookletDialog::updatePreview);
    for (const QCheckBox* choice : {m_ui->fills, m_ui->openings})
        connect(choice, &QCheckBox::toggled, this, &BookletDialog::updatePreview);
    connect(m_ui->title, &QLineEdit::textChanged, this, &BookletDialog::updatePreview);
    connect(m_ui->style, &StyleBox::changed, this, &BookletDialog::updatePreview);
    connect(m_ui->preview, &Preview::drawn, this, [this](const QString& text, bool isGood) {
        m_ui->facts->setText(text);
        m_ui->buttons->button(QDialogButtonBox::Save)->setEnabled(isGood);
    });
    connect(m_ui->buttons, &QDialogButtonBox::accepted, this, &BookletDialog::save);
    connect(&m_pdfWriter, &Worker::outOfMemory, this,
            [this] { m_ui->banner->say(Banner::Tone::Error, Worker::outOfMemoryText()); });
    m_progressTicker.follow({&m_pdfWriter, &m_ui->preview->worker()}, [this] {
        const Worker& worker = m_pdfWriter.isRunning() ? m_pdfWriter : m_ui->preview->worker();
        m_ui->progress->setVisible(worker.isRunning() && worker.progress() > 0);
        m_ui->progress->setValue(static_cast<int>(worker.progress() * 100));
    });
    updatePreview();
}

BookletDialog::~BookletDialog() = default;

BookletOptions BookletDialog::options() const
{
    BookletOptions chosen{m_recipe,
                          std::nullopt,
                          m_ui->count->value(),
                          m_ui->perPage->currentText().toInt(),
                          QPageSize(m_ui->paper->currentData().value<QPageSize::PageSizeId>()),
                          m_ui->title->text(),
                          StyleBox::stored()};
    if (!m_ui->fills->isChecked())
        chosen.sizes = {{m_ui->firstColumns->value(), m_ui->firstRows->value()},
                        {m_ui->lastColumns->value(), m_ui->lastRows->value()}};
    if (m_ui->openings->isChecked() && chosen.recipe.options.ends != EndPlacement::Centre)
        chosen.recipe.options.ends = EndPlacement::Openings;
    return chosen;
}

void BookletDialog::updatePreview()
{
    const bool hasOwnSize = m_recipe.options.mask || m_recipe.options.through;
    m_ui->fills->setEnabled(!hasOwnSize);
    m_ui->openings->setEnabled(!m_recipe.options.through);
    for (QSpinBox* side : {m_ui->firstColumns, m_ui->firstRows, m_ui->lastColumns, m_ui->lastRows})
        side->setEnabled(!hasOwnSize && !m_ui->fills->isChecked());
    m_ui->page->setMaximum(options().pageCount());
    m_ui->preview->draw([chosen = options(), page = m_ui->page->value() - 1](QSize available,
                                                                             const Control& control) -> Preview::Shown {
        const auto booklet = Booklet::make(chosen, Audience::Window, control);
        if (!booklet)
            return {.text = booklet.error(), .isGood = false};
        const auto drawSheet = [&](QPainter& painter, const QRectF& sheet, int index) {
            booklet->draw(painter, sheet, page + index);
        };
        return {Preview::sheets(available, booklet->layout(), std::min(2, chosen.pageCount() - page), drawSheet),
                tr("Pages: %1").arg(chosen.pageCount())};
    });
}

void BookletDialog::save()
{
    const FilePath path =
        chooseFileToSave(this, {tr("Save Booklet"), QString(tr("booklet") + ".pdf"), {"PDF (*.pdf)"}, {".pdf"}});
    if (path.isEmpty())
        return;
    m_ui->banner->dismiss();
    m_pdfWriter.start(
        [path, chosen = options()](const Control& control) {
            const auto booklet = Booklet::make(chosen, Audience::Window, control);
            if (!booklet)
                return booklet.error();
            const QByteArray pdf = booklet->pdf(control);
            if (pdf.isEmpty())
                return QString();
            const std::optional<FileError> error = writeFile(path, pdf);
            return error ? describe(*error, Audience::Window) : QString();
        },
        [this, path](const QString& failure) {
            if (failure.isEmpty())
                m_ui->banner->say(Banner::Tone::Success, tr("Saved %1").arg(path.name().text()));
            else
                m_ui->banner->say(Banner::Tone::Error, failure);
        });
}

} // namespace gridwright
