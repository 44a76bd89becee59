#include "window/ui/notes/notes_panel.h"

#include "ui_notes_panel.h"
#include "window/ui/look/icons.h"
#include "window/ui/notes/note_filing.h"
#include "window/ui/notes/note_options.h"
#include "window/ui/notes/note_view.h"
#include "window/ui/notes/text_tool_dialogs.h"
#include "window/ui/recent_files.h"

#include <QMenu>

namespace gridwright {

namespace {

QString nameOfLineEnding(const QString& ending)
{
    return QString(ending).replace(u'\r', "CR").replace(u'\n', "LF");
}

} // namespace

NotesPanel::NotesPanel(QWidget* parent)
    : QWidget(parent), m_ui(std::make_unique<Ui::NotesPanel>()), m_document(new NoteDocument(this)),
      m_recentMenu(new QMenu(this)), m_lookMenu(new QMenu(this)), m_toolsMenu(new QMenu(this))
{
    m_ui->setupUi(this);
    m_ui->area->setNote(*m_document);
    m_ui->prompt->setNote(*m_document);
    m_filing = new NoteFiling(*m_document, *m_ui->prompt, *m_ui->banner, this);
    m_options = new NoteOptions(*m_document, *m_filing, *m_ui->prompt, *m_ui->area, this);

    connect(m_filing, &NoteFiling::attentionNeeded, this, &NotesPanel::attentionNeeded);
    connect(m_ui->area, &NoteArea::linkActivated, this, &NotesPanel::linkActivated);
    connect(m_ui->area, &NoteArea::cursorMoved, this, &NotesPanel::showState);
    connect(m_ui->prompt, &NotePrompt::closing, this, [this] { m_ui->area->view().setFocus(); });
    connect(m_ui->prompt, &NotePrompt::rowChosen, this, [this](int row) { m_ui->area->reveal({row, 0}, {row, 0}); });
    connect(m_document, &NoteDocument::stateChanged, this, &NotesPanel::showState);
    connect(m_document, &NoteDocument::stateChanged, this, &NotesPanel::stateChanged);
    connect(m_document, &NoteDocument::actionDone, this, [this](NoteDocument::Action action) {
        if (action == NoteDocument::Action::Read)
            m_ui->area->reveal({}, {});
    });
    connectName();
    connectActions();
    connectLook();
    connectTools();
    retranslate();
    showName();
}

NotesPanel::~NotesPanel()
{
    // The name field reports the loss of its focus, and the views their cursors, while they are being destroyed.
    m_ui->name->disconnect(this);
    m_ui->area->disconnect(this);
}

void NotesPanel::connectName()
{
    connect(m_ui->name, &QLineEdit::returnPressed, this, &NotesPanel::takeName);
    // Leaving the field counts as Enter, unless that would need a question or would make Start Over impossible to undo.
    connect(m_ui->name, &QLineEdit::editingFinished, this, [this] {
        const bool holdsOnlyCopy = m_document->note().bytes().isEmpty() && m_document->canUndo();
        if (typedName().isEmpty() || (holdsOnlyCopy && m_document->isSettled() && !m_document->isModified()))
            showName();
        else if (!m_document->isModified() && m_document->isSettled())
            m_filing->open(typedName());
    });
    connect(m_document, &NoteDocument::opened, this, &NotesPanel::showName);
    connect(m_document, &NoteDocument::readingFailed, this, &NotesPanel::showName);
    connect(m_document, &NoteDocument::saveFinished, this, &NotesPanel::showName);
}

void NotesPanel::connectActions()
{
    m_ui->findAction->setShortcut(QKeySequence::Find);
    for (const auto& [button, action, icon] : {std::tuple(m_ui->openButton, m_ui->openAction, "open"),
                                               {m_ui->saveButton, m_ui->saveAction, "save"},
                                               {m_ui->centreButton, m_ui->centreAction, "centre"},
                                               {m_ui->undoButton, m_ui->undoAction, "undo"},
                                               {m_ui->redoButton, m_ui->redoAction, "redo"},
                                               {m_ui->findButton, m_ui->findAction, "search"}}) {
        action->setIcon(iconNamed(icon));
        button->setDefaultAction(action);
    }
    m_recentMenu->setObjectName("menuRecentNotes");
    m_ui->openButton->setMenu(m_recentMenu);
    connect(m_recentMenu, &QMenu::aboutToShow, this, [this] {
        RecentFiles::notes().listIn(*m_recentMenu, [this](const FilePath& path) {
            emit attentionNeeded();
            openFile(path);
        });
    });

    const auto onTrigger = [this](QAction* action, std::function<void()> work) {
        connect(action, &QAction::triggered, this, [this, work = std::move(work)] {
            emit attentionNeeded();
            work();
        });
    };
    onTrigger(m_ui->newAction, [this] { newNote(); });
    onTrigger(m_ui->openAction, [this] { chooseFile(); });
    onTrigger(m_ui->saveAction, [this] { save(); });
    onTrigger(m_ui->saveAsAction, [this] { saveAs(); });
    onTrigger(m_ui->undoAction, [this] { undo(); });
    onTrigger(m_ui->redoAction, [this] { redo(); });
    using Action = NoteDocument::Action;
    for (const auto& [button, action, option] : {std::tuple(m_ui->readButton, m_ui->readAction, Action::Read),
                                                 {m_ui->startOverButton, m_ui->startOverAction, Action::StartOver},
                                                 {m_ui->appendButton, m_ui->appendAction, Action::Append},
                                                 {m_ui->replaceButton, m_ui->replaceAction, Action::ReplaceLine}}) {
        button->setDefaultAction(action);
        // A long text is shortened, so that the buttons keep their places in every language.
        button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        // While the field names another file, the action is meant for that one.
        onTrigger(action, [this, option = option] {
            if (typedName().isEmpty())
                m_options->run(option);
            else if (!m_options->runOn(typedName(), option))
                showName();
        });
    }
    onTrigger(m_ui->findAction, [this] {
        m_ui->hashViewAction->setChecked(false);
        m_filing->dismissSuccess();
        m_ui->area->startFinding();
    });
    onTrigger(m_ui->insertResultAction, [this] {
        m_ui->hashViewAction->setChecked(false);
        m_ui->area->insertLine(m_result);
    });
    onTrigger(m_ui->hashViewAction, [this] { focusEditor(); });
    connect(m_ui->hashViewAction, &QAction::toggled, m_ui->area, &NoteArea::setHashView);
    connect(m_ui->hashViewAction, &QAction::toggled, m_ui->hashViewButton, &QWidget::setVisible);
    m_ui->hashViewButton->setDefaultAction(m_ui->hashViewAction);
    m_ui->hashViewButton->hide();
}

void NotesPanel::connectLook()
{
    m_ui->wrapAction->setChecked(NoteArea::wrapsLines());
    connect(m_ui->wrapAction, &QAction::toggled, m_ui->area, &NoteArea::setWrapsLines);
    connect(m_ui->largerAction, &QAction::triggered, this, &NotesPanel::zoomIn);
    connect(m_ui->smallerAction, &QAction::triggered, this, &NotesPanel::zoomOut);
    connect(m_ui->usualSizeAction, &QAction::triggered, m_ui->area, &NoteArea::resetZoom);
    connect(m_ui->centreAction, &QAction::toggled, this, &NotesPanel::placeOptionButtons);
    m_lookMenu->addActions({m_ui->centreAction, m_ui->wrapAction, m_ui->hashViewAction});
    m_lookMenu->addSeparator();
    m_lookMenu->addActions({m_ui->largerAction, m_ui->smallerAction, m_ui->usualSizeAction});
    m_ui->moreButton->setIcon(iconNamed("more"));
    m_ui->moreButton->setMenu(m_lookMenu);
}

void NotesPanel::placeOptionButtons(bool inOneRow)
{
    const int columns = inOneRow ? 4 : 2;
    int index = 0;
    for (QToolButton* button : {m_ui->readButton, m_ui->startOverButton, m_ui->appendButton, m_ui->replaceButton}) {
        m_ui->actionGrid->removeWidget(button);
        m_ui->actionGrid->addWidget(button, index / columns, index % columns);
        ++index;
    }
}

void NotesPanel::connectTools()
{
    m_toolsMenu->addActions({m_ui->lettersAction, m_ui->alphabetAction, m_ui->hashDisplayAction});
    const auto start = [this](TextToolDialog* dialog) {
        connect(dialog, &TextToolDialog::succeeded, this, [this](const QString& outcome, const FilePath& file) {
            m_filing->say(Banner::Tone::Success, outcome);
            if (!file.isEmpty())
                m_ui->banner->addButton(tr("Open"), [this, file] { openFile(file); });
        });
        dialog->open();
    };
    connect(m_ui->lettersAction, &QAction::triggered, this,
            [this, start] { start(new LetterFilesDialog(m_filing->folder(), this)); });
    connect(m_ui->alphabetAction, &QAction::triggered, this,
            [this, start] { start(new AlphabetDialog(m_filing->folder(), this)); });
    connect(m_ui->hashDisplayAction, &QAction::triggered, this, [this] {
        const QString name = m_document->stamp().exists() ? m_document->title() : QStringLiteral("matter.txt");
        auto* dialog = new HashDisplayDialog(m_filing->folder(), name, this);
        connect(dialog, &TextToolDialog::succeeded, this, [this](const QString& /*outcome*/, const FilePath& file) {
            emit attentionNeeded();
            if (file == m_document->path() || m_filing->open(file))
                m_ui->hashViewAction->setChecked(true);
        });
        dialog->open();
    });
}

void NotesPanel::populateMenu(QMenu& menu)
{
    menu.addActions(
        {m_ui->newAction, m_ui->openAction, m_recentMenu->menuAction(), m_ui->saveAction, m_ui->saveAsAction});
    menu.addSeparator();
    menu.addActions({m_ui->readAction, m_ui->startOverAction, m_ui->appendAction, m_ui->replaceAction});
    menu.addSeparator();
    menu.addActions({m_ui->findAction, m_ui->insertResultAction, m_lookMenu->menuAction(), m_toolsMenu->menuAction()});
}

QAction& NotesPanel::centreAction()
{
    return *m_ui->centreAction;
}

FilePath NotesPanel::typedName() const
{
    if (!m_ui->name->isModified() || m_ui->name->text().trimmed().isEmpty())
        return {};
    const FilePath path = typedPath(m_ui->name->text(), m_filing->folder());
    return path == m_document->path() ? FilePath() : path;
}

void NotesPanel::takeName()
{
    const FilePath path = typedName();
    if (path.isEmpty() || !m_filing->takeName(path))
        showName();
    focusEditor();
}

void NotesPanel::showName()
{
    const QString path = m_document->path().text();
    m_ui->name->setText(path.isEmpty() ? QString() : m_document->title());
    m_ui->name->setToolTip(path.isEmpty() ? QString() : "<qt>" + path.toHtmlEscaped());
    showState();
}

void NotesPanel::showState()
{
    m_ui->undoAction->setEnabled(canUndo());
    m_ui->redoAction->setEnabled(canRedo());
    m_ui->insertResultAction->setEnabled(!m_result.isEmpty());

    const Note& note = m_document->note();
    const int line = m_ui->area->view().selectionEnd().row + 1;
    const QString lineText = tr("Line %1 of %2").arg(line).arg(std::max(line, note.lineCount()));
    m_ui->status->setText(
        QStringList{lineText, QString::fromLatin1(note.encoding().name), nameOfLineEnding(note.lineEnding())}.join(
            " · "));
    if (m_document->isModified())
        m_ui->saveState->setText(tr("Unsaved"));
    else
        m_ui->saveState->setText(m_document->stamp().exists() ? tr("Saved") : QString());
}

void NotesPanel::openFile(const FilePath& path)
{
    m_filing->open(path);
}

bool NotesPanel::canUndo() const
{
    return m_document->canUndo();
}

bool NotesPanel::canRedo() const
{
    return m_document->canRedo();
}

void NotesPanel::setResultText(const QString& text)
{
    m_result = text;
    m_ui->insertResultAction->setEnabled(!m_result.isEmpty());
}

bool NotesPanel::confirmClose()
{
    return m_filing->confirmClose();
}

void NotesPanel::newNote()
{
    m_filing->startUntitled();
    m_ui->hashViewAction->setChecked(false);
    focusEditor();
}

void NotesPanel::chooseFile()
{
    m_filing->chooseFile();
}

void NotesPanel::save()
{
    const FilePath path = typedName();
    if (path.isEmpty())
        m_filing->save();
    else if (path.exists())
        m_filing->saveAs();
    else
        m_document->saveTo(path);
}

void NotesPanel::saveAs()
{
    m_filing->saveAs();
}

void NotesPanel::undo()
{
    m_document->undo();
}

void NotesPanel::redo()
{
    m_document->redo();
}

void NotesPanel::editFocused(const char* slot)
{
    QWidget* field = qobject_cast<QLineEdit*>(focusWidget());
    QMetaObject::invokeMethod(field ? field : &m_ui->area->view(), slot);
}

void NotesPanel::cut()
{
    editFocused("cut");
}

void NotesPanel::copy()
{
    editFocused("copy");
}

void NotesPanel::paste()
{
    editFocused("paste");
}

void NotesPanel::selectAll()
{
    editFocused("selectAll");
}

void NotesPanel::zoomIn()
{
    m_ui->area->zoomBy(1);
}

void NotesPanel::zoomOut()
{
    m_ui->area->zoomBy(-1);
}

void NotesPanel::focusEditor()
{
    m_ui->area->view().setFocus();
}

void NotesPanel::retranslate()
{
    m_document->setUntitledName(tr("Untitled note"));
    m_recentMenu->setTitle(tr("&Recent Notes"));
    m_lookMenu->setTitle(tr("Vie&w"));
    m_toolsMenu->setTitle(tr("&Text Tools"));
    for (QAction* action : {m_ui->readAction, m_ui->startOverAction, m_ui->appendAction, m_ui->replaceAction})
        action->setStatusTip(action->toolTip());
}

void NotesPanel::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::LanguageChange) {
        m_ui->retranslateUi(this);
        retranslate();
    }
    QWidget::changeEvent(event);
}

} // namespace gridwright
