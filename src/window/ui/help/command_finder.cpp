#include "window/ui/help/command_finder.h"

#include "ui_command_finder.h"
#include "window/ui/help/menu_titles.h"

#include <QKeyEvent>
#include <QMenu>
#include <QMenuBar>

namespace gridwright {

namespace {

enum CommandColumn { TitleColumn, MenuColumn, KeyColumn };

/// Returns the text in lower case and without accents, so that "losen" finds "Lösen".
QString searchable(const QString& text)
{
    QString plain = text.normalized(QString::NormalizationForm_KD).toCaseFolded();
    plain.removeIf([](QChar character) { return character.category() == QChar::Mark_NonSpacing; });
    return plain;
}

/// These are in the order in which the list shows them.
enum class Match { WholeTitle, StartOfTitle, InTitle, InDescription, None };

Match matchOf(const QString& query, const QString& title, const QString& description)
{
    const QStringList words = query.split(u' ', Qt::SkipEmptyParts);
    const auto hasAllWords = [&words](const QString& text) {
        return std::ranges::all_of(words, [&text](const QString& word) { return text.contains(word); });
    };
    if (title.startsWith(query))
        return title == query ? Match::WholeTitle : Match::StartOfTitle;
    if (hasAllWords(title))
        return Match::InTitle;
    return hasAllWords(title + u' ' + description) ? Match::InDescription : Match::None;
}

} // namespace

CommandFinder::CommandFinder(const QMenuBar& menus, QWidget* parent)
    : QDialog(parent), m_ui(std::make_unique<Ui::CommandFinder>())
{
    m_ui->setupUi(this);
    for (const QAction* entry : menus.actions())
        collect(*QMenu::menuInAction(entry), plainTitleOf(*entry), true);
    QHeaderView& header = *m_ui->commands->header();
    header.setStretchLastSection(false);
    header.setSectionResizeMode(QHeaderView::ResizeToContents);
    header.setSectionResizeMode(TitleColumn, QHeaderView::Stretch);
    m_ui->query->installEventFilter(this);
    connect(m_ui->query, &QLineEdit::textChanged, this, &CommandFinder::filter);
    connect(m_ui->query, &QLineEdit::returnPressed, this, &CommandFinder::acceptIfChosen);
    for (const auto signal : {&QTreeWidget::itemClicked, &QTreeWidget::itemActivated})
        connect(m_ui->commands, signal, this, &CommandFinder::acceptIfChosen);
    filter();
}

CommandFinder::~CommandFinder() = default;

void CommandFinder::collect(QMenu& menu, const QString& path, bool isEnabled)
{
    // Some menus, such as that of the recent files, fill themselves only when they are about to be shown.
    emit menu.aboutToShow();
    for (QAction* action : menu.actions()) {
        if (action->isSeparator() || !action->isVisible())
            continue;
        if (QMenu* inner = QMenu::menuInAction(action))
            collect(*inner, path + QStringLiteral(" › ") + plainTitleOf(*action), isEnabled && action->isEnabled());
        else
            m_commands.push_back({action, plainTitleOf(*action), path, isEnabled && action->isEnabled()});
    }
}

void CommandFinder::filter()
{
    const QString query = searchable(m_ui->query->text().simplified());
    // The commands that can be run come first, and among those the best matches.
    std::vector<std::tuple<bool, Match, int>> found;
    for (int index = 0; index < std::ssize(m_commands); ++index) {
        const Command& command = m_commands[index];
        if (!command.action)
            continue;
        const QString key = command.action->shortcut().toString(QKeySequence::NativeText);
        const Match match =
            matchOf(query, searchable(command.title),
                    searchable(QStringList{command.menuPath, command.action->toolTip(), key}.join(u' ')));
        if (match != Match::None)
            found.emplace_back(!command.isEnabled && !query.isEmpty(), match, index);
    }
    std::ranges::sort(found);

    m_ui->commands->clear();
    for (const auto& entry : found) {
        const int index = std::get<int>(entry);
        const Command& command = m_commands[index];
        auto* row =
            new QTreeWidgetItem(m_ui->commands, {command.title, command.menuPath,
                                                 command.action->shortcut().toString(QKeySequence::NativeText)});
        row->setData(TitleColumn, Qt::UserRole, index);
        row->setForeground(MenuColumn, palette().placeholderText());
        row->setDisabled(!command.isEnabled);
        if (command.action->isChecked())
            row->setText(TitleColumn, command.title + QStringLiteral("  ✓"));
        if (command.isEnabled && !m_ui->commands->currentItem())
            m_ui->commands->setCurrentItem(row);
    }
}

QAction* CommandFinder::chosen() const
{
    const QTreeWidgetItem* const row = m_ui->commands->currentItem();
    return row && !row->isDisabled() ? m_commands[row->data(TitleColumn, Qt::UserRole).toInt()].action.data() : nullptr;
}

void CommandFinder::acceptIfChosen()
{
    if (chosen())
        accept();
}

bool CommandFinder::eventFilter(QObject* watched, QEvent* event)
{
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
    if (key != Qt::Key_Up && key != Qt::Key_Down && key != Qt::Key_PageUp && key != Qt::Key_PageDown)
        return QDialog::eventFilter(watched, event);
    QCoreApplication::sendEvent(m_ui->commands, event);
    return true;
}

} // namespace gridwright
