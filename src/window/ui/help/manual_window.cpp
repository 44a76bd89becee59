#include "window/ui/help/manual_window.h"

#include "ui_manual_window.h"

#include <QEvent>
#include <QMenuBar>
#include <QScreen>
#include <QShortcut>

namespace gridwright {

namespace {

const QMenuBar* menusAround(const QWidget& widget)
{
    const QWidget* outermost = &widget;
    while (outermost->parentWidget())
        outermost = outermost->parentWidget();
    return outermost->findChild<QMenuBar*>();
}

} // namespace

void ManualWindow::open(QWidget& owner, const QString& address)
{
    auto* manual = owner.findChild<ManualWindow*>(QString(), Qt::FindDirectChildrenOnly);
    if (!manual)
        manual = new ManualWindow(owner);
    manual->m_ui->query->clear();
    manual->show();
    manual->go(address);
    manual->raise();
    manual->activateWindow();
    manual->m_ui->query->setFocus();
}

void ManualWindow::offerIn(QDialog& dialog, const QString& address)
{
    new QShortcut(Qt::Key_F1, &dialog, [&dialog, address] { open(dialog, address); });
}

ManualWindow::ManualWindow(QWidget& owner)
    : QDialog(&owner, Qt::Window), m_ui(std::make_unique<Ui::ManualWindow>()), m_manual(menusAround(owner))
{
    m_ui->setupUi(this);
    constexpr QSize screenMargin(60, 110);
    resize(size().boundedTo(screen()->availableSize() - screenMargin));
    connect(m_ui->query, &QLineEdit::textChanged, this, &ManualWindow::listEntries);
    connect(m_ui->query, &QLineEdit::returnPressed, m_ui->contents, qOverload<>(&QWidget::setFocus));
    connect(m_ui->contents, &QListWidget::currentItemChanged, this, [this](const QListWidgetItem* entry) {
        if (entry)
            go(entry->data(Qt::UserRole).toString());
    });
    connect(m_ui->page, &QTextBrowser::anchorClicked, this,
            [this](const QUrl& link) { go((link.path().isEmpty() ? m_page : link.path()) + u'#' + link.fragment()); });
    new QShortcut(Qt::CTRL | Qt::Key_W, this, [this] { close(); });
    new QShortcut(QKeySequence::Find, this, [this] { m_ui->query->setFocus(Qt::ShortcutFocusReason); });
    new QShortcut(Qt::ALT | Qt::Key_Left, this, [this] { goBack(); });
    listEntries();
}

ManualWindow::~ManualWindow()
{
    m_ui->contents->disconnect(this);
}

QStringList ManualWindow::searchedWords() const
{
    return m_ui->query->text().simplified().split(u' ', Qt::SkipEmptyParts);
}

void ManualWindow::listEntries()
{
    const QStringList words = searchedWords();
    const QList<Manual::Entry> entries = words.isEmpty() ? m_manual.contents() : m_manual.search(words);
    {
        const QSignalBlocker quiet(m_ui->contents);
        m_ui->contents->clear();
        for (const Manual::Entry& entry : entries) {
            auto* item = new QListWidgetItem(entry.title, m_ui->contents);
            item->setData(Qt::UserRole, entry.address);
            if (entry.address == m_page)
                m_ui->contents->setCurrentItem(item);
        }
    }
    m_ui->page->highlight(words);
    if (!words.isEmpty())
        m_ui->contents->setCurrentRow(0);

    constexpr char inEnglish[] = QT_TR_NOOP("All pages but the first and the last are in English.");
    const bool isTranslated = tr(inEnglish) != QLatin1String(inEnglish);
    QString remark = isTranslated ? tr(inEnglish) : QString();
    if (entries.isEmpty())
        remark = (tr("No section has all of these words.") + u' ' + remark).trimmed();
    m_ui->remark->setText(remark);
    m_ui->remark->setVisible(!remark.isEmpty());
}

void ManualWindow::go(const QString& address)
{
    const QString page = address.section(u'#', 0, 0);
    const QString markdown = m_manual.markdownOf(page);
    if (markdown.isEmpty())
        return;
    if (m_history.isEmpty() || m_history.back() != address)
        m_history << address;
    if (m_page != page)
        m_ui->page->showMarkdown(markdown);
    m_page = page;
    m_ui->page->highlight(searchedWords());
    if (!m_ui->page->scrollToHeading(address.section(u'#', 1)))
        m_ui->page->moveCursor(QTextCursor::Start);

    const QSignalBlocker quiet(m_ui->contents);
    for (int row = 0; row < m_ui->contents->count(); ++row) {
        if (m_ui->contents->item(row)->data(Qt::UserRole) == page)
            m_ui->contents->setCurrentRow(row);
    }
}

void ManualWindow::goBack()
{
    if (m_history.size() < 2)
        return;
    m_history.removeLast();
    go(m_history.back());
}

void ManualWindow::changeEvent(QEvent* event)
{
    QDialog::changeEvent(event);
    if (m_history.isEmpty() || (event->type() != QEvent::LanguageChange && event->type() != QEvent::PaletteChange))
        return;
    m_ui->retranslateUi(this);
    m_manual = Manual(menusAround(*this));
    m_page.clear();
    go(m_history.back());
    listEntries();
}

} // namespace gridwright
