#include "window/ui/book/book_settings_box.h"

#include "io/messages/file_messages.h"
#include "render/book/end_pictures.h"
#include "ui_book_settings_box.h"
#include "ui_book_style_dialog.h"
#include "window/ui/file_dialogs.h"

#include <QFontDatabase>
#include <QKeyEvent>
#include <QPageSize>
#include <QPainter>

namespace gridwright {

namespace {

// The data of a list's items that are no built-in picture.
constexpr char ownPictureItem[] = "own";
constexpr char pictureFileItem[] = "file";

/// Sizes in inches are multiples of an eighth, and sizes in millimetres hardly ever are.
bool isSizeInInches(QSizeF millimetres)
{
    const auto isInEighths = [](double side) {
        const double eighths = 8 * Length{side}.inches();
        return std::abs(eighths - std::round(eighths)) < 1e-6;
    };
    return isInEighths(millimetres.width()) && isInEighths(millimetres.height());
}

/// Leaves the keys for Undo and Redo to the book, unless the user is typing in the field.
class BookUndoKeys : public QObject {
public:
    using QObject::QObject;

    bool eventFilter(QObject* watched, QEvent* event) override
    {
        if (event->type() != QEvent::ShortcutOverride || static_cast<QLineEdit*>(watched)->isModified())
            return false;
        const auto* const key = static_cast<QKeyEvent*>(event);
        return key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo);
    }
};

QIcon iconOfEndPicture(const EndPicture& picture)
{
    constexpr int side = 48;
    QPixmap pixmap(side, side);
    pixmap.fill(Qt::transparent);
    QPainter painter(&pixmap);
    painter.setRenderHint(QPainter::Antialiasing);
    drawEndPicture(painter, pixmap.rect(), picture);
    painter.end();
    return pixmap;
}

} // namespace

BookSettingsBox::BookSettingsBox(QWidget* parent) : QWidget(parent), m_ui(std::make_unique<Ui::BookSettingsBox>())
{
    m_ui->setupUi(this);
    fillLists();
    for (QLineEdit* edit : findChildren<QLineEdit*>())
        edit->installEventFilter(new BookUndoKeys(edit));
    for (const auto& [edit, text] :
         {std::pair(m_ui->title, &BookSettings::title), {m_ui->author, &BookSettings::author}}) {
        connect(edit, &QLineEdit::textEdited, this, [this, edit = edit, text = text] {
            change([&](BookSettings& changed) { changed.*text = edit->text(); }, edit);
        });
    }
    for (const auto& [box, flag] : {std::pair(m_ui->cover, &BookSettings::hasCover),
                                    {m_ui->nameLine, &BookSettings::hasNameLine},
                                    {m_ui->grey, &BookSettings::isGrey}}) {
        connect(box, &QCheckBox::clicked, this,
                [this, flag = flag](bool isOn) { change([&](BookSettings& changed) { changed.*flag = isOn; }); });
    }
    for (const auto& [list, picture] : {std::pair(m_ui->startPicture, &BookSettings::startPicture),
                                        {m_ui->goalPicture, &BookSettings::goalPicture}}) {
        connect(list, &QComboBox::activated, this,
                [this, list = list, picture = picture] { choosePicture(*list, picture); });
    }
    connect(m_ui->paper, &QComboBox::activated, this,
            [this] { change([this](BookSettings& changed) { changed.trim = m_ui->paper->currentData().toSizeF(); }); });
    connect(m_ui->perPage, &QComboBox::activated, this, [this] {
        change([this](BookSettings& changed) { changed.perPage = m_ui->perPage->currentData().toInt(); });
    });
    connect(m_ui->typeface, &QComboBox::activated, this, [this] {
        change([this](BookSettings& changed) { changed.font = m_ui->typeface->currentData().toString(); });
    });
    connect(m_ui->chooseStyle, &QPushButton::clicked, this, &BookSettingsBox::editStyle);

    const auto sideOf = [](std::optional<Length> typed, double before) {
        return typed && typed->millimetres >= 1 ? typed->millimetres : before;
    };
    addLengthField({m_ui->pageWidth, [](const BookSettings& from) { return Length{from.trim.width()}; },
                    [sideOf](BookSettings& to, std::optional<Length> typed) {
                        to.trim.setWidth(sideOf(typed, to.trim.width()));
                    }});
    addLengthField({m_ui->pageHeight, [](const BookSettings& from) { return Length{from.trim.height()}; },
                    [sideOf](BookSettings& to, std::optional<Length> typed) {
                        to.trim.setHeight(sideOf(typed, to.trim.height()));
                    }});
    addLengthField({m_ui->margin, &BookSettings::margin,
                    [](BookSettings& to, std::optional<Length> typed) { to.margin = typed; }});
    for (const auto& [edit, length] :
         {std::pair(m_ui->gutter, &BookSettings::gutter), {m_ui->bleed, &BookSettings::bleed}}) {
        addLengthField({edit,
                        [length = length](const BookSettings& from) {
                            return from.*length == Length() ? std::nullopt : std::optional(from.*length);
                        },
                        [length = length](BookSettings& to, std::optional<Length> typed) {
                            to.*length = typed.value_or(Length());
                        }});
    }
}

BookSettingsBox::~BookSettingsBox() = default;

void BookSettingsBox::follow(BookDocument& document)
{
    m_document = &document;
    connect(&document, &Document::edited, this, &BookSettingsBox::showSettings);
    showSettings();
}

void BookSettingsBox::change(const std::function<void(BookSettings&)>& apply, const QLineEdit* field)
{
    const auto shapeOfPages = [this] { return std::pair(settings().trim, settings().perPage); };
    const auto before = shapeOfPages();
    m_document->change([&apply](Book& book) { apply(book.settings); }, field ? field->objectName() : QString());
    if (shapeOfPages() != before)
        emit pageResized();
}

std::optional<Length> BookSettingsBox::lengthIn(const QLineEdit& edit) const
{
    std::optional<Length> length = lengthOfText(edit.text());
    if (!length)
        length = lengthOfText(edit.text().trimmed() + (m_showsInches ? "in" : "mm"));
    return length && length->millimetres <= limits::bookMillimetres ? length : std::nullopt;
}

QString BookSettingsBox::textOfLength(std::optional<Length> length) const
{
    if (!length)
        return {};
    QLocale numbers = locale();
    numbers.setNumberOptions(QLocale::OmitGroupSeparator);
    constexpr int digits = 4;
    return m_showsInches ? numbers.toString(length->inches(), 'g', digits) + " in"
                         : numbers.toString(length->millimetres, 'g', digits) + " mm";
}

void BookSettingsBox::addLengthField(const LengthField& field)
{
    m_lengths.push_back(field);
    const auto isValid = [this, edit = field.edit] { return edit->text().trimmed().isEmpty() || lengthIn(*edit); };
    // The book follows the typing. While the text is no length, it has the value from before the typing began.
    const auto before = std::make_shared<std::optional<BookSettings>>();
    connect(field.edit, &QLineEdit::textEdited, this, [this, field, isValid, before] {
        if (!*before)
            *before = settings();
        const std::optional<Length> length = isValid() ? lengthIn(*field.edit) : field.get(**before);
        change([&](BookSettings& changed) { field.set(changed, length); }, field.edit);
    });
    connect(field.edit, &QLineEdit::editingFinished, this, [this, field, isValid, before] {
        before->reset();
        if (!isValid())
            emit refused(tr("“%1” is no length for a page. Type one such as 12 mm or 0.5 in.").arg(field.edit->text()));
        field.edit->setModified(false);
        showSettings();
    });
}

void BookSettingsBox::choosePicture(QComboBox& list, EndPicture BookSettings::*picture)
{
    const QString chosen = list.currentData().toString();
    if (chosen == QLatin1String(ownPictureItem))
        return;
    if (chosen != QLatin1String(pictureFileItem)) {
        change([&](BookSettings& changed) { changed.*picture = {.name = chosen}; });
        return;
    }
    const FilePath path = chooseFileToOpen(this, tr("Choose a Picture"), usualFolder(m_document->path()));
    showSettings();
    if (path.isEmpty())
        return;
    m_document->changeLater([path, picture](const Control& control) -> Expected<BookDocument::Change, QString> {
        const auto bytes = readFile(path, mostEndPictureBytes, control);
        if (!bytes)
            return describe(bytes.error(), Audience::Window);
        const auto own = endPictureOf(*bytes);
        if (!own)
            return own.error();
        return BookDocument::Change([picture, own = *own](Book& book) { book.settings.*picture = own; });
    });
}

void BookSettingsBox::editStyle()
{
    QDialog dialog(this);
    Ui::BookStyleDialog form;
    form.setupUi(&dialog);
    form.style->editInstead(settings().style);
    if (dialog.exec() == QDialog::Accepted)
        change([&form](BookSettings& changed) { changed.style = form.style->chosen(); });
}

void BookSettingsBox::fillLists()
{
    for (QComboBox* list : findChildren<QComboBox*>())
        list->clear();
    for (const QPageSize::PageSizeId id : {QPageSize::A4, QPageSize::A5, QPageSize::Letter, QPageSize::Legal})
        m_ui->paper->addItem(QPageSize::name(id), QPageSize::size(id, QPageSize::Millimeter));
    for (const QSizeF inches : {QSizeF(5.5, 8.5), {6, 9}, {7, 10}, {8, 10}, {8.5, 8.5}}) {
        m_ui->paper->addItem(
            QStringLiteral("%1 × %2 in").arg(locale().toString(inches.width()), locale().toString(inches.height())),
            inches * Length::millimetresPerInch);
    }
    for (const int count : BookSettings::perPageChoices)
        m_ui->perPage->addItem(QString::number(count), count);
    m_ui->typeface->addItem(tr("Standard"), QString());
    for (const QString& family : QFontDatabase::families())
        m_ui->typeface->addItem(family, family);
    for (QComboBox* list : {m_ui->startPicture, m_ui->goalPicture}) {
        list->addItem(tr("None", "picture"), QString());
        for (const QString& name : endPictureNames()) {
            const bool isOnePicture = name != QLatin1String(variedEndPicture);
            list->addItem(isOnePicture ? iconOfEndPicture({.name = name}) : QIcon(), endPictureTitle(name), name);
        }
        list->addItem(tr("From a File…"), pictureFileItem);
    }
}

void BookSettingsBox::showSettings()
{
    const BookSettings& shown = settings();
    // The unit must not change while the user types a number.
    if (std::ranges::none_of(m_lengths, [](const LengthField& field) { return field.edit->isModified(); }))
        m_showsInches = isSizeInInches(shown.trim);
    for (const LengthField& field : m_lengths) {
        BookSettings asTyped = shown;
        field.set(asTyped, lengthIn(*field.edit));
        if (!field.edit->isModified() || asTyped != shown)
            field.edit->setText(textOfLength(field.get(shown)));
    }
    for (const auto& [edit, text] : {std::pair(m_ui->title, shown.title), {m_ui->author, shown.author}}) {
        if (edit->text() != text)
            edit->setText(text);
    }
    m_ui->paper->setCurrentIndex(m_ui->paper->findData(shown.trim));
    m_ui->perPage->setCurrentIndex(m_ui->perPage->findData(shown.perPage));
    if (m_ui->typeface->findData(shown.font) < 0)
        m_ui->typeface->addItem(shown.font, shown.font);
    m_ui->typeface->setCurrentIndex(m_ui->typeface->findData(shown.font));
    m_ui->cover->setChecked(shown.hasCover);
    m_ui->nameLine->setChecked(shown.hasNameLine);
    m_ui->grey->setChecked(shown.isGrey);
    for (const auto& [list, picture] :
         {std::pair(m_ui->startPicture, shown.startPicture), {m_ui->goalPicture, shown.goalPicture}}) {
        list->removeItem(list->findData(ownPictureItem));
        if (!picture.own.isNull())
            list->insertItem(list->count() - 1, iconOfEndPicture(picture), tr("Your picture"), ownPictureItem);
        list->setCurrentIndex(list->findData(picture.own.isNull() ? picture.name : ownPictureItem));
    }
}

void BookSettingsBox::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::LanguageChange && m_document) {
        m_ui->retranslateUi(this);
        fillLists();
        showSettings();
    }
    QWidget::changeEvent(event);
}

} // namespace gridwright
